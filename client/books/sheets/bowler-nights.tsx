import { getLeagueBowler } from '../../../shared/api/league-reports.ts'
import { explainAverage, explainHandicap, explainPins, figure } from '../../../shared/league/explain.ts'
import { sumOf } from '../../../shared/league/grouping.ts'
import type { BowlerNight } from '../../../shared/league/result-schemas.ts'
import { Loaded } from '../../ui/loaded.tsx'
import { Steps } from '../arithmetic.tsx'
import { useLeague } from '../league-context.ts'
import { useBooks } from '../use-books.ts'
import { shortDate } from '../wording.ts'
import { SCORE_LEGEND, scoreText } from './score-text.ts'
import { type SheetColumn, SheetTable } from './sheet-table.tsx'

const countedPins = (night: BowlerNight) => sumOf(night.games, (game) => (game.counts ? (game.pins ?? 0) : 0))

const gamesText = (night: BowlerNight) =>
  night.games.map(({ kind, pins, counts }) => (counts ? pins : `(${scoreText(kind, pins)})`)).join(' ')

const COLUMNS: SheetColumn<BowlerNight>[] = [
  { title: 'Wk', holds: 'name', cell: (night) => night.week },
  { title: 'Date', holds: 'text', minor: true, cell: (night) => shortDate(night.date) },
  { title: 'Avg', cell: (night) => night.average?.value },
  { title: 'Hdcp', minor: true, cell: (night) => night.handicap },
  { title: 'Games', holds: 'text', cell: gamesText },
  { title: 'Series', cell: countedPins },
  { title: 'To date', cell: (night) => `${figure(night.pinsToDate)} / ${night.gamesToDate}` },
]

/** The nights behind a bowler's average. */
export function BowlerNights({ bowler, week }: { bowler: number; week?: number }) {
  const league = useLeague()
  const record = useBooks(getLeagueBowler, { league: league.id, bowler, week })
  const carried = league.bowlers.find(({ id }) => id === bowler)?.carried
  return (
    <Loaded query={record}>
      {({ standing: { pins, games, next, points: won }, nextRules, nights, points }) => (
        <>
          <Steps
            lines={[
              ...(carried ? [`Carried in: ${figure(carried.pins)} pins in ${carried.games} games`] : []),
              explainPins(pins, games),
              ...(next ? [explainAverage(next, nextRules), `Handicap: ${explainHandicap(next.value, nextRules)}`] : []),
              ...(won > 0 ? [`Points: ${points.map((it) => `${it.won} (week ${it.week})`).join(' + ')} = ${won}`] : []),
            ]}
          />
          {nights.length > 0 && (
            <SheetTable
              className="nights"
              caption="Night by night"
              columns={COLUMNS}
              rows={nights}
              keyOf={(night) => `${night.week} ${night.team} ${night.date}`}
            />
          )}
          {nights.some((night) => night.games.some((game) => !game.counts)) && (
            <p className="muted small">A game in brackets is not in the average. {SCORE_LEGEND}</p>
          )}
        </>
      )}
    </Loaded>
  )
}
