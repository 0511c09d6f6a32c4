import { plural } from '../../../shared/counts.ts'
import type { Preview } from '../../../shared/sheet/import-schemas.ts'
import { useClock } from '../shell/alley.ts'

/** What stands between a file and its import, the first thing first. */
export function verdictOf({ report, repeats, openNames, ready }: Preview): string {
  if (report.questions.length > 0) return 'The file leaves something open. Answer below.'
  if (report.problems.count > 0) {
    return `The file has ${plural(report.problems.count, 'problem')}. Mend the file, or reassign its columns below.`
  }
  if (repeats) return `Nothing to add: these scores came in with ${repeats.fileName}.`
  if (openNames > 0) return `${plural(openNames, 'name')} still to be matched.`
  return ready
    ? 'Ready. An import goes in whole, and can be taken back.'
    : 'Nothing to add: these games are here already.'
}

export function Totals({ preview: { games, gamesOnFile, bowlers, newBowlers, league } }: { preview: Preview }) {
  const figures = Object.entries({
    'Games to add': games,
    'Here already': gamesOnFile || undefined,
    Bowlers: bowlers,
    'New bowlers': newBowlers,
    Teams: league?.teams.length,
    Weeks: league?.weeks,
  })
  return (
    <dl className="row import-totals">
      {figures.map(
        ([label, figure]) =>
          figure !== undefined && (
            <div className="stat" key={label}>
              <dt>{label}</dt>
              <dd>{figure.toLocaleString()}</dd>
            </div>
          ),
      )}
    </dl>
  )
}

export function Sample({ rows }: { rows: Preview['sample'] }) {
  const clock = useClock()
  const columns = Object.entries({
    Row: rows.map(({ row }) => row),
    Week: rows.map(({ week }) => week),
    Date: rows.map(({ date }) => date && clock.day(date)),
    Team: rows.map(({ team }) => team),
    Bowler: rows.map(({ bowler }) => bowler),
    Games: rows.map(({ games }) => games.join(' · ')),
  }).filter(([, cells]) => cells.some(Boolean))
  return (
    <table className="table compact">
      <caption>The first rows</caption>
      <thead>
        <tr>
          {columns.map(([title]) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ row }, index) => (
          <tr key={row}>
            {columns.map(([title, cells]) => (
              <td key={title}>{cells[index]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
