import { groupBy, highestOf } from '../lists.ts'
import { averageBefore, countsInAverage, type Ledger, nightsBefore, tallyBefore, tallyOf } from './averages.ts'
import type { Books } from './books.ts'
import { averageOf, handicapFor } from './handicap.ts'
import type { BowlerStanding, MatchResult } from './result-schemas.ts'
import type { LeagueScore, Rules } from './schemas.ts'
import { isPresent } from './team-game.ts'
import { byName } from './team-standings.ts'

/** A bowler's scores before a night, in sets: those of one night for one week and team, by game. */
export const setsOf = (ledger: Ledger, cutOff: string): LeagueScore[][] =>
  ledger.nights
    .slice(0, nightsBefore(ledger, cutOff))
    .flatMap(({ scores }) => [...groupBy(scores, ({ week, team }) => `${week} ${team}`).values()])
    .map((set) => set.sort((a, b) => a.game - b.game))

const isFullSet = (books: Books, set: readonly LeagueScore[]): boolean =>
  set.length === books.weeks.get(set[0]?.week ?? 0)?.rules.gamesPerNight

/** A place's series point is a bowler's own only if nobody else bowled in that place. */
function headToHeadPoints(results: readonly MatchResult[]): Map<number | null, number> {
  const won = new Map<number | null, number>()
  const credit = (bowler: number | null, points: number) => won.set(bowler, (won.get(bowler) ?? 0) + points)
  for (const side of results.flatMap((match) => match.sides)) {
    const present = side.games.flatMap((game) => game.places).filter(isPresent)
    for (const { bowler, point } of present) if (point) credit(bowler, point.won)
    side.placeSeries.forEach(({ point }, index) => {
      if (!point) return
      const [only, other] = new Set(present.filter((at) => at.position === index + 1).map((at) => at.bowler))
      if (only && !other) credit(only, point.won)
    })
  }
  return won
}

/** The weeks in which a bowler won head-to-head points. */
export const pointsByWeek = (results: readonly MatchResult[], bowler: number) =>
  [...groupBy(results, (match) => match.week)]
    .map(([week, matches]) => ({ week, won: headToHeadPoints(matches).get(bowler) ?? 0 }))
    .filter(({ won }) => won > 0)

/** Every bowler's figures from the games bowled before `cutOff`, best average first. */
export function bowlerStandings(
  books: Books,
  results: readonly MatchResult[],
  next: { cutOff: string; week: number; rules: Rules },
): BowlerStanding[] {
  const points = headToHeadPoints(results)
  const rows = [...books.ledgers.values()].map((ledger): BowlerStanding => {
    const { id, name, team, division, carried } = ledger.member
    const { pins, games } = tallyBefore(ledger, next.cutOff)
    const sets = setsOf(ledger, next.cutOff).map((set) => set.filter(countsInAverage))
    const series = sets.filter((set) => isFullSet(books, set)).map((set) => tallyOf(set).pins)
    const average = averageBefore(ledger, next.cutOff, next.week, next.rules)
    return {
      id,
      bowler: name,
      teamId: team,
      team: books.teams.get(team ?? 0)?.name ?? null,
      division: division ?? null,
      games,
      pins,
      average: games > 0 ? averageOf(pins, games) : null,
      highGame: highestOf([...sets.flat().map((score) => score.pins ?? 0), carried?.highGame ?? []].flat()),
      highSeries: highestOf(series.concat(carried?.highSeries ?? [])),
      points: points.get(id) ?? 0,
      next: average,
      handicap: average && handicapFor(average.value, next.rules.handicap),
    }
  })
  const exact = ({ pins, games }: BowlerStanding) => (games > 0 ? pins / games : -1)
  return rows.sort((a, b) => exact(b) - exact(a) || byName(a.bowler, b.bowler) || a.id - b.id)
}
