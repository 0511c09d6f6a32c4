import { useBeats } from '../live/clock.ts'
import { useHonours } from './topics.ts'

const TURN_MS = 12_000

/** High games and high series, in turn. */
export function HonourRoll() {
  const honours = useHonours() ?? []
  const titles = [...new Set(honours.map(({ title }) => title))]
  const shown = titles[useBeats(TURN_MS) % titles.length]
  if (!shown) return null
  const rows = honours.filter(({ title }) => title === shown).map((honour, place) => ({ ...honour, place }))
  return (
    <section className="honours">
      <h2>Honour roll</h2>
      <h3>{shown}</h3>
      <ol>
        {rows.map(({ place, name, score }) => (
          <li key={place}>
            <bdi className="truncate">{name}</bdi>
            <b>{score}</b>
          </li>
        ))}
      </ol>
    </section>
  )
}
