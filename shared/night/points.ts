import type { MatchPoints, TeamPoints } from '../api/match-points.ts'
import type { Counted, MatchResult, Series, Side } from '../league/result-schemas.ts'
import type { Rules } from '../league/schemas.ts'
import { isPresent } from '../league/team-game.ts'
import { sumOf } from '../lists.ts'

const contestOf = ({ scratch, handicap, total, target, point }: Series, hasBye: boolean) => ({
  scratch,
  handicap,
  total,
  target: (point ? point.by === 'target' : hasBye && target > 0) ? (point?.against ?? target) : null,
  won: point?.won ?? null,
})

function placesOf({ games, placeSeries }: Side): TeamPoints['places'] {
  return placeSeries.map(({ point }, index) => {
    const counted = games.map(({ places }) => places.find(({ position }) => position === index + 1))
    const won = counted.map((place) => place?.point?.won ?? null)
    const series = point?.won ?? null
    const bowler = counted.findLast((place) => place)?.bowler ?? null
    return { bowler, won: sumOf([...won, series], (points) => points ?? 0), games: won, series }
  })
}

const hasNoAverage = (place: Counted) => isPresent(place) && ['night', 'vacancy'].includes(place.average.source)

export interface MatchTitles {
  league: string
  teams: Map<number, string>
}

/** A match's result as the overheads show it. */
export function pointsOf({ week, status, sides }: MatchResult, rules: Rules, titles: MatchTitles): MatchPoints {
  const hasBye = sides.length === 1
  const isHeadToHead = rules.points.bowlerGame + rules.points.bowlerSeries > 0
  const final = status === 'final'
  return {
    league: titles.league,
    week,
    final,
    provisional: !final && sides.some(({ games }) => games.some(({ places }) => places.some(hasNoAverage))),
    teams: sides.map((side) => ({
      id: side.team,
      name: titles.teams.get(side.team) ?? '',
      won: side.won,
      lost: side.lost,
      unearned: side.unearned,
      games: side.games.map((game) => ({ ...contestOf(game, hasBye), forfeit: game.state === 'forfeit' })),
      series: { ...contestOf(side.series, hasBye), forfeit: side.series.point?.by === 'forfeit' },
      places: isHeadToHead ? placesOf(side) : [],
    })),
  }
}
