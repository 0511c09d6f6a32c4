import { figure } from '../../../shared/counts.ts'
import { explainStanding } from '../../../shared/league/explain.ts'
import { explainOuting, explainRank, type Outing } from '../../../shared/league/explain-sheet.ts'
import type { Standings, TeamStanding } from '../../../shared/league/result-schemas.ts'
import { isScratch } from '../../../shared/league/rules.ts'
import { pointsText } from '../../ui/points.ts'
import { type Column, Table } from '../../ui/table.tsx'
import { Figure } from '../arithmetic.tsx'

type Summed = Parameters<typeof explainStanding>[1]

const summed = (title: string, of: Summed, text: (value: number) => string): Column<TeamStanding> => ({
  title,
  cell: (row) => (
    <Figure title={`${row.team}: ${title.toLowerCase()}`} working={() => [explainStanding(row, of)]}>
      {row[of] !== null && text(row[of])}
    </Figure>
  ),
})

const high = (
  title: string,
  of: 'highGame' | 'highSeries',
  scoresOf: (outing: Outing) => (number | null)[],
): Column<TeamStanding> => ({
  title,
  minor: true,
  cell: (row) => (
    <Figure
      title={`${row.team}: ${title.toLowerCase()}`}
      working={() => row.weeks.filter((outing) => scoresOf(outing).includes(row[of])).map(explainOuting)}
    >
      {row[of] !== null && figure(row[of])}
    </Figure>
  ),
})

export function TeamTable({ standings, caption }: { standings: Standings; caption: string }) {
  const { teams, rules } = standings
  const columns: Column<TeamStanding>[] = [
    {
      title: 'Place',
      cell: (row) => (
        <Figure title={`${row.team}: place`} working={() => explainRank(row, standings)}>
          {row.place}
        </Figure>
      ),
    },
    {
      title: 'Team',
      holds: 'name',
      cell: (row) => (
        <>
          <bdi>{row.team}</bdi>
          {row.provisional && '*'} {row.withdrawn && <span className="badge">Withdrawn</span>}
        </>
      ),
    },
    summed('Won', 'won', pointsText),
    summed('Lost', 'lost', pointsText),
    { ...summed('Unearned', 'unearned', pointsText), minor: true, hidden: teams.every((row) => row.unearned === 0) },
    { ...summed('% won', 'percent', (percent) => percent.toFixed(1)), minor: true },
    {
      ...summed('Pins + hdcp', 'handicapPins', figure),
      minor: rules.tieBreak !== 'handicapPins',
      hidden: teams.every((row) => row.handicapPins === row.scratchPins) && isScratch(rules),
    },
    {
      ...summed('Scratch pins', 'scratchPins', figure),
      minor: rules.tieBreak !== 'scratchPins' && !isScratch(rules),
    },
    high('High game', 'highGame', ({ games }) => games),
    high('High series', 'highSeries', ({ games, scratchPins }) => (games.includes(null) ? [] : [scratchPins])),
  ]
  return (
    <div className="stack tight">
      <Table className="teams" caption={caption} columns={columns} rows={teams} keyOf={(row) => row.id} />
      {standings.provisional && <p className="muted small">* Provisional: a match of theirs is not finished.</p>}
    </div>
  )
}
