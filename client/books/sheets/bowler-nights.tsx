import type { ReplyOf } from '../../../shared/api/endpoint.ts'
import { getLeagueBowler } from '../../../shared/api/league-reports.ts'
import { figure } from '../../../shared/counts.ts'
import { explainAverage, explainHandicap, explainPins } from '../../../shared/league/explain.ts'
import { explainSeason } from '../../../shared/league/explain-sheet.ts'
import type { BowlerNight } from '../../../shared/league/result-schemas.ts'
import { isScratch, rulesOf } from '../../../shared/league/rules.ts'
import { highestOf, sumOf, upTo } from '../../../shared/lists.ts'
import { Loaded } from '../../ui/loaded.tsx'
import { type Column, Table } from '../../ui/table.tsx'
import { Figure, Steps } from '../arithmetic.tsx'
import { type OpenLeague, useLeague } from '../league-context.ts'
import { useBooks } from '../use-books.ts'
import { shortDate } from '../wording.ts'
import { SCORE_LEGEND, scoreText } from './score-text.ts'

export type BowlerSeason = ReplyOf<typeof getLeagueBowler>

export const useBowlerSeason = (bowler: number, week?: number) =>
  useBooks(getLeagueBowler, { league: useLeague().id, bowler, week })

const gameText = ({ games }: BowlerNight, number: number) =>
  games
    .filter(({ game }) => game === number)
    .map(({ kind, pins, counts }) => (counts ? pins : `(${scoreText(kind, pins)})`))
    .join(' ')

function columnsOf(league: OpenLeague, nights: BowlerNight[]): Column<BowlerNight>[] {
  const worked = (week: number, what: string, value: string | number | null, lines: string[]) => (
    <Figure title={`Week ${week}: ${what}`} working={() => lines}>
      {value}
    </Figure>
  )
  const lastGame = highestOf(nights.flatMap(({ games }) => games.map(({ game }) => game))) ?? 0
  return [
    { title: 'Wk', holds: 'name', cell: (night) => night.week },
    { title: 'Date', holds: 'text', minor: true, cell: (night) => shortDate(night.date) },
    {
      title: 'Avg',
      cell: ({ week, average }) =>
        average && worked(week, 'average', average.value, [explainAverage(average, rulesOf(league, week))]),
    },
    {
      title: 'Hdcp',
      hidden: nights.every(({ week }) => isScratch(rulesOf(league, week))),
      cell: ({ week, average, handicap }) =>
        average && worked(week, 'handicap', handicap, [explainHandicap(average.value, rulesOf(league, week))]),
    },
    ...upTo(lastGame).map((game) => ({ title: `Gm ${game}`, cell: (night: BowlerNight) => gameText(night, game) })),
    {
      title: 'Series',
      cell({ week, games }) {
        const counted = games.flatMap(({ pins, counts }) => (counts ? (pins ?? 0) : []))
        const total = sumOf(counted, (pins) => pins)
        return counted.length > 0 && worked(week, 'series', total, [`${counted.join(' + ')} = ${total}`])
      },
    },
    {
      title: 'Pins / games to date',
      minor: true,
      cell: ({ week, pinsToDate: pins, gamesToDate: games }) =>
        worked(week, 'to date', `${figure(pins)} / ${games}`, [explainPins(pins, games)]),
    },
  ]
}

/** The sum behind a bowler's average, and the nights that went into it. */
export function Nights({ season }: { season: BowlerSeason }) {
  const league = useLeague()
  const { nights, standing } = season
  const carried = league.bowlers.find(({ id }) => id === standing.id)?.carried
  return (
    <>
      <Steps lines={explainSeason({ ...season, carried })} />
      {nights.length > 0 && (
        <div className="scroll">
          <Table
            className="nights"
            caption="Night by night"
            columns={columnsOf(league, nights)}
            rows={nights}
            keyOf={(night) => `${night.week} ${night.team} ${night.date}`}
          />
        </div>
      )}
      {nights.some((night) => night.games.some((game) => !game.counts)) && (
        <p className="muted small">A game in brackets is not in the average. {SCORE_LEGEND}</p>
      )}
    </>
  )
}

export const BowlerNights = ({ bowler, week }: { bowler: number; week?: number }) => (
  <Loaded query={useBowlerSeason(bowler, week)}>{(season) => <Nights season={season} />}</Loaded>
)
