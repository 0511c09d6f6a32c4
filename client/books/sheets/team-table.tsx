import { explainStanding } from '../../../shared/league/explain.ts'
import type { Standings, TeamStanding } from '../../../shared/league/result-schemas.ts'
import { pointsText } from '../../ui/points.ts'
import { Figure } from '../arithmetic.tsx'
import { pinsText } from '../wording.ts'
import { type SheetColumn, SheetTable } from './sheet-table.tsx'

type Summed = Parameters<typeof explainStanding>[1]

const summed = (title: string, of: Summed, text: (value: number) => string): SheetColumn<TeamStanding> => ({
  title,
  cell: (row) => (
    <Figure title={`${row.team}: ${title.toLowerCase()}`} working={() => [explainStanding(row, of)]}>
      {row[of] !== null && text(row[of])}
    </Figure>
  ),
})

type Outing = TeamStanding['weeks'][number]

const explainOuting = ({ week, games, scratchPins }: Outing) =>
  `Week ${week}, scratch: ${games.map((pins) => pins ?? '–').join(' + ')}${games.includes(null) ? '' : ` = ${pinsText(scratchPins)}`}`

const high = (
  title: string,
  of: 'highGame' | 'highSeries',
  scoresOf: (outing: Outing) => (number | null)[],
): SheetColumn<TeamStanding> => ({
  title,
  minor: true,
  cell: (row) => (
    <Figure
      title={`${row.team}: ${title.toLowerCase()}`}
      working={() => row.weeks.filter((outing) => scoresOf(outing).includes(row[of])).map(explainOuting)}
    >
      {row[of] !== null && pinsText(row[of])}
    </Figure>
  ),
})

function explainRank(row: TeamStanding, { teams, rules }: Standings): string[] {
  const level = teams.filter(({ won }) => won === row.won)
  const ahead = teams.filter(({ won }) => won > row.won).length
  const lines = [`${pointsText(row.won)} won; teams with more: ${ahead}`]
  if (level.length === 1) return lines
  const tieBreak = rules.tieBreak === 'scratchPins' ? 'scratch pins' : 'pins with handicap'
  const order = level.map((team) => `${team.team} ${pinsText(team[rules.tieBreak])}`).join('; ')
  return [...lines, `Teams level on points stand by ${tieBreak}: ${order}`]
}

/** The team standings. Its figures open inside an `Arithmetic`. */
export function TeamTable({ standings, caption = 'Team standings' }: { standings: Standings; caption?: string }) {
  const { teams, rules } = standings
  const columns: SheetColumn<TeamStanding>[] = [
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
      ...summed('Pins + hdcp', 'handicapPins', pinsText),
      minor: rules.tieBreak !== 'handicapPins',
      hidden: teams.every((row) => row.handicapPins === row.scratchPins) && rules.handicap.percent === 0,
    },
    {
      ...summed('Scratch pins', 'scratchPins', pinsText),
      minor: rules.tieBreak !== 'scratchPins' && rules.handicap.percent > 0,
    },
    high('High game', 'highGame', ({ games }) => games),
    high('High series', 'highSeries', ({ games, scratchPins }) => (games.includes(null) ? [] : [scratchPins])),
  ]
  return (
    <div className="stack tight">
      <SheetTable className="teams" caption={caption} columns={columns} rows={teams} keyOf={(row) => row.id} />
      {standings.provisional && <p className="muted small">* Provisional: a match of theirs is not finished.</p>}
    </div>
  )
}
