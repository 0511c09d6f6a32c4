import { groupBy, highestOf, sumOf } from '../lists.ts'
import { type Books, isBowling } from './books.ts'
import { addPoints, pointsDecided } from './points.ts'
import type { MatchResult, Side, TeamGame, TeamStanding } from './result-schemas.ts'
import type { Rules, Team } from './schemas.ts'

interface Outing {
  match: MatchResult
  side: Side
}

export const isCompleteGame = (game: TeamGame): boolean =>
  game.state === 'bowled' && !game.places.some((place) => place.unfinished)

export const outingsByTeam = (results: readonly MatchResult[]): Map<number, Outing[]> =>
  groupBy(
    results.flatMap((match) => match.sides.map((side) => ({ match, side }))),
    ({ side }) => side.team,
  )

function rowOf(team: Team, outings: readonly Outing[], carried: TeamStanding['carried'], week: number): TeamStanding {
  const weeks = outings
    .filter(({ side }) => side.ruling || side.games.some((game) => game.state !== 'waiting'))
    .map(({ match, side }) => ({
      week: match.week,
      match: match.id,
      opponent: match.sides.find((other) => other !== side)?.team ?? null,
      ...addPoints([side]),
      scratchPins: side.series.scratch,
      handicapPins: side.series.total,
      ruled: side.ruling !== null,
      games: side.games.map((game) => (isCompleteGame(game) ? game.scratch : null)),
    }))
  const all = carried ? [carried, ...weeks] : weeks
  const points = addPoints(all)
  const sides = outings.map(({ side }) => side)
  return {
    place: 0,
    id: team.id,
    team: team.name,
    ...points,
    percent: pointsDecided(points) > 0 ? (points.won * 100) / pointsDecided(points) : null,
    scratchPins: sumOf(all, (figures) => figures.scratchPins),
    handicapPins: sumOf(all, (figures) => figures.handicapPins),
    highGame: highestOf(sides.flatMap((side) => side.games.filter(isCompleteGame).map((game) => game.scratch))),
    highSeries: highestOf(sides.filter((side) => side.games.every(isCompleteGame)).map((side) => side.series.scratch)),
    withdrawn: !isBowling(team, week),
    provisional: outings.some(({ match }) => match.status === 'provisional'),
    carried,
    weeks,
  }
}

export const byName = new Intl.Collator('en', { numeric: true }).compare

/** The table for the matches given. Teams level on points and on the tie-break share a place. */
export function teamStandings(
  books: Books,
  results: readonly MatchResult[],
  { week, rules, withCarried }: { week: number; rules: Rules; withCarried: boolean },
): TeamStanding[] {
  const outings = outingsByTeam(results)
  const lead = (a: TeamStanding, b: TeamStanding) => b.won - a.won || b[rules.tieBreak] - a[rules.tieBreak]
  const rows = books.season.teams
    .map((team) => rowOf(team, outings.get(team.id) ?? [], (withCarried && team.carried) || null, week))
    .sort((a, b) => lead(a, b) || byName(a.team, b.team) || a.id - b.id)
  rows.forEach((row, index) => {
    const above = rows[index - 1]
    row.place = above && lead(above, row) === 0 ? above.place : index + 1
  })
  return rows
}
