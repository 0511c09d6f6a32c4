/** The buttons under a long list, by their words. One with nowhere to go is off, and a list of one page has none. */
export function Pager({ steps }: { steps: Record<string, (() => void) | false> }) {
  if (!Object.values(steps).some(Boolean)) return null
  return (
    <div className="row end">
      {Object.entries(steps).map(([words, go]) => (
        <button key={words} type="button" className="button" disabled={!go} onClick={go || undefined}>
          {words}
        </button>
      ))}
    </div>
  )
}
