import { figure } from '../../../shared/counts.ts'
import { explainHigh } from '../../../shared/league/explain-sheet.ts'
import type { High, HighList } from '../../../shared/league/result-schemas.ts'
import { type Column, Table } from '../../ui/table.tsx'
import { Figure } from '../arithmetic.tsx'
import { BowlerNights } from './bowler-nights.tsx'

export function listTitle({ of, what, withHandicap, division }: HighList): string {
  const score = what === 'average' ? 'average' : `${withHandicap ? 'handicap' : 'scratch'} ${what}`
  const whose = of === 'team' ? 'Team' : division
  return whose ? `${whose}: ${score}` : `High ${score}`
}

const HighFigure = ({ high, list, asOf }: { high: High; list: HighList; asOf: number }) => (
  <Figure
    title={`${high.name}: ${list.what}`}
    working={() => (list.what === 'average' ? <BowlerNights bowler={high.id} week={asOf} /> : explainHigh(high, list))}
  >
    {figure(list.withHandicap ? high.total : high.scratch)}
  </Figure>
)

const keyOf = (high: High) => `${high.id} ${high.week} ${high.total}`

/** A list in full, with the scores that can win no prize and why. */
export function HighTable({ list, asOf }: { list: HighList; asOf: number }) {
  const columns: Column<High>[] = [
    { title: 'Place', cell: (high) => high.rank ?? '–' },
    {
      title: list.of === 'team' ? 'Team' : 'Bowler',
      holds: 'name',
      cell: (high) => (
        <>
          <bdi>{high.name}</bdi>
          {high.ineligible && <small className="why">Not eligible: {high.ineligible}</small>}
        </>
      ),
    },
    { title: 'Week', hidden: list.what === 'average', cell: (high) => high.week },
    { title: 'Score', cell: (high) => <HighFigure {...{ high, list, asOf }} /> },
  ]
  return (
    <Table
      className="keep-together"
      caption={listTitle(list)}
      columns={columns}
      rows={list.entries}
      keyOf={keyOf}
      rowClass={(high) => high.rank === null && 'muted'}
    />
  )
}

/** The leaders of each list on one line, as a standing sheet has them. */
export function HighLeaders({ lists, asOf }: { lists: HighList[]; asOf: number }) {
  const led = lists.filter((list) => list.entries.some((high) => high.rank !== null))
  if (led.length === 0) return null
  return (
    <section className="stack tight keep-together">
      <h3>Season high scores</h3>
      <dl className="leaders">
        {led.map((list) => (
          <div key={listTitle(list)}>
            <dt>{listTitle(list)}</dt>
            {list.entries
              .filter((high) => high.rank !== null)
              .slice(0, 3)
              .map((high) => (
                <dd key={keyOf(high)}>
                  <HighFigure {...{ high, list, asOf }} /> <bdi>{high.name}</bdi>
                </dd>
              ))}
          </div>
        ))}
      </dl>
    </section>
  )
}
