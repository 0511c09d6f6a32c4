import { useSearchParams } from 'wouter'

/** A page's choices, kept in its address so that Back and a bookmark bring them back. */
export function useChoices<Name extends string>() {
  const [query, setQuery] = useSearchParams()
  const text = (name: Name) => query.get(name) || undefined
  return {
    text,
    number: (name: Name) => (Number.isInteger(Number(text(name))) ? Number(text(name)) : undefined),
    choose(changes: Partial<Record<Name, string | number | undefined>>, replace = true): void {
      const all = Object.entries({ ...Object.fromEntries(query), ...changes })
      const given = all.filter(([, value]) => value !== undefined && value !== '')
      setQuery(Object.fromEntries(given.map(([name, value]) => [name, String(value)])), { replace })
    },
  }
}
