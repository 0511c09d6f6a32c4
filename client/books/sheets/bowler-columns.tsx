import { Link } from 'wouter'
import { figure } from '../../../shared/counts.ts'
import { explainAverage, explainHandicap, explainPins } from '../../../shared/league/explain.ts'
import type { BowlerStanding, Standings } from '../../../shared/league/result-schemas.ts'
import { isScratch } from '../../../shared/league/rules.ts'
import { pointsText } from '../../ui/points.ts'
import type { Column } from '../../ui/table.tsx'
import { Figure } from '../arithmetic.tsx'
import { BowlerNights } from './bowler-nights.tsx'

const SOURCE_MARKS = new Map([
  ['entering', 'bk'],
  ['ruling', 'r'],
])

export const AVERAGE_LEGEND = 'bk: an entering (book) average still holds. r: set by a ruling.'

/** A bowler's line on the standing sheet. The average and handicap are those for the next night. */
export function bowlerColumns({ week, nextRules, bowlers }: Standings) {
  const nightly = (title: string, of: (row: BowlerStanding) => string | number | null) => ({
    title,
    cell: (row: BowlerStanding) => (
      <Figure title={`${row.bowler}: night by night`} working={() => <BowlerNights bowler={row.id} week={week} />}>
        {of(row)}
      </Figure>
    ),
  })
  const averageSteps = ({ next, pins, games }: BowlerStanding) =>
    next ? [explainAverage(next, nextRules), explainPins(pins, games)] : []
  return {
    name: {
      title: 'Bowler',
      holds: 'name',
      cell: (row) => (
        <Link href={`/bowlers/${row.id}`}>
          <bdi>{row.bowler}</bdi>
        </Link>
      ),
    },
    average: {
      title: 'Avg',
      cell: (row) => (
        <Figure title={`${row.bowler}: average`} working={() => averageSteps(row)}>
          {row.next && `${SOURCE_MARKS.get(row.next.source) ?? ''}${row.next.value}`}
        </Figure>
      ),
    },
    handicap: {
      title: 'Hdcp',
      hidden: isScratch(nextRules),
      cell: (row) => (
        <Figure
          title={`${row.bowler}: handicap`}
          working={() => [...averageSteps(row).slice(0, 1), explainHandicap(row.next?.value ?? 0, nextRules)]}
        >
          {row.handicap}
        </Figure>
      ),
    },
    pins: nightly('Pins', (row) => figure(row.pins)),
    games: nightly('Gms', (row) => row.games),
    highGame: { ...nightly('High game', (row) => row.highGame), minor: true },
    highSeries: { ...nightly('High series', (row) => row.highSeries), minor: true },
    points: { ...nightly('Pts', (row) => pointsText(row.points)), hidden: bowlers.every((row) => row.points === 0) },
  } satisfies Record<string, Column<BowlerStanding>>
}
