import type { AlleySettings } from '../../shared/api/alley.ts'
import type { ScoreSheet, SheetLine } from '../../shared/history/schemas.ts'
import { groupBy, sumOf } from '../../shared/lists.ts'
import { Empty } from './empty.tsx'
import { Scorecard } from './scorecard.tsx'
import { Table } from './table.tsx'

export const noteOn = ({ remarks, handicap }: SheetLine): string =>
  [...remarks, ...(handicap ? [`Handicap ${handicap}`] : [])].join(' · ')

export const lanesOf = ({ lanes }: Pick<ScoreSheet, 'lanes'>): string => `Lane ${lanes.join(', then ')}`

function Totals({ games }: Pick<ScoreSheet, 'games'>) {
  const all = games.flatMap(({ lines }) => lines)
  return (
    <div className="scroll keep-together">
      <Table
        roomy
        caption="Series"
        columns={[
          { title: 'Bowler', holds: 'name', cell: ([, lines]) => <bdi>{lines[0]?.name}</bdi> },
          { title: 'Games', holds: 'text', cell: ([, lines]) => lines.map(({ total }) => total).join(' + ') },
          { title: 'Total', cell: ([, lines]) => <b>{sumOf(lines, ({ total }) => total)}</b> },
          {
            title: 'With handicap',
            hidden: all.every(({ handicap }) => handicap === 0),
            cell: ([, lines]) => sumOf(lines, ({ total, handicap }) => total + handicap),
          },
        ]}
        rows={[...groupBy(all, ({ id }) => id)]}
        keyOf={([id]) => id}
      />
    </div>
  )
}

/** One party's games, for a phone or for paper. */
export function PartySheet({ sheet, alley }: { sheet: ScoreSheet; alley: Pick<AlleySettings, 'name' | 'timeZone'> }) {
  const when = new Intl.DateTimeFormat([], { timeZone: alley.timeZone, dateStyle: 'full', timeStyle: 'short' })
  return (
    <article className="stack">
      <div>
        <h1>
          <bdi>{sheet.title || 'Score sheet'}</bdi>
        </h1>
        <p className="muted">
          <bdi>{alley.name}</bdi> · {lanesOf(sheet)} · {when.format(sheet.openedAt)}
          {sheet.closedAt === null && ' · still bowling'}
        </p>
      </div>
      {sheet.games.length === 0 && <Empty title="No ball bowled">The games appear here once they begin.</Empty>}
      {sheet.games.map(({ number, lines }) => (
        <section key={number} className="stack tight keep-together">
          <h2>Game {number}</h2>
          <Scorecard label={`Game ${number}`} rows={lines} note={noteOn} />
        </section>
      ))}
      {sheet.games.length > 1 && <Totals games={sheet.games} />}
    </article>
  )
}
