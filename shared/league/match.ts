import { upTo } from '../lists.ts'
import { addPoints, type Contender, contest, together } from './points.ts'
import type { Contest, MatchResult, Series, Side, TeamGame } from './result-schemas.ts'
import { legalLineupOf } from './rules.ts'
import type { Fixture, PointsRuling, Rules } from './schemas.ts'
import { type Entry, isPresent, targetOf, teamGame } from './team-game.ts'

/** What a match is bowled under. */
export interface MatchTerms {
  fixture: Fixture
  /** The fixture's teams, less one that has withdrawn. */
  teams: number[]
  date: string | null
  rules: Rules
  rulings: PointsRuling[]
}

/** A score past the line-up's last place counts for no team, like a pacer's. */
const isPacer = ({ score }: Entry, { teamSize }: Rules) => score.kind === 'pacer' || score.position > teamSize

/** The rest of a team is still to come while its match is in play, or when too few have pre-bowled to be a team. */
function gamesOf({ fixture, date, rules }: MatchTerms, entries: readonly Entry[]): TeamGame[] {
  const lineup = entries.filter((entry) => !isPacer(entry, rules))
  return upTo(rules.gamesPerNight).map((game) => {
    const own = lineup.filter(({ score }) => score.game === game)
    const isPreBowl = own.every(({ score }) => date && score.bowledOn && score.bowledOn < date)
    return teamGame(game, own, rules, fixture.inPlay === true || (isPreBowl && own.length < legalLineupOf(rules)))
  })
}

const asTeam = ({ scratch, total, target, state }: TeamGame): Contender => ({
  scratch,
  total,
  target,
  forfeits: state === 'forfeit',
  away: false,
})

function asPlace(game: TeamGame, position: number, rules: Rules): Contender {
  const place = game.places.find((counted) => counted.position === position)
  const counted = game.state === 'bowled' ? place : undefined
  return {
    scratch: counted?.scratch ?? 0,
    total: counted?.total ?? 0,
    target: place ? targetOf(place, rules) : 0,
    forfeits: game.state === 'forfeit',
    away: !place || !isPresent(place),
  }
}

const seriesOf = ({ scratch, total, target }: Contender, point: Contest | null): Series => ({
  scratch,
  handicap: total - scratch,
  total,
  target,
  point,
})

/** Awards one team its points. A game counts once both teams have a score for it. */
function award(own: TeamGame[], theirs: TeamGame[] | undefined, rules: Rules, asItStands: boolean) {
  const { points } = rules
  const isMet = ({ game }: TeamGame) => [own, theirs].every((games) => games?.[game - 1]?.state !== 'waiting')
  const met = own.filter(isMet)
  const theirsMet = theirs?.filter(isMet)
  met.forEach((game, index) => {
    const rival = theirsMet?.[index]
    game.point = contest(points.game, asTeam(game), rival && asTeam(rival))
    if (points.bowlerGame === 0) return
    for (const place of game.places) {
      const at = (of: TeamGame) => asPlace(of, place.position, rules)
      place.point = contest(points.bowlerGame, at(game), rival && at(rival))
    }
  })
  const isDecided = asItStands ? met.length > 0 : met.length === own.length
  function series(worth: number, as: (game: TeamGame) => Contender): Series {
    const point = isDecided ? contest(worth, together(met.map(as)), theirsMet && together(theirsMet.map(as))) : null
    return seriesOf(together(own.map(as)), point)
  }
  return {
    series: series(points.series, asTeam),
    placeSeries: upTo(rules.teamSize).map((at) => series(points.bowlerSeries, (game) => asPlace(game, at, rules))),
  }
}

const contestsOf = (side: Pick<Side, 'games' | 'series' | 'placeSeries'>): (Contest | null)[] =>
  [...side.games, ...side.games.flatMap((game) => game.places), side.series, ...side.placeSeries].map(
    ({ point }) => point,
  )

function statusOf(fixture: Fixture, sides: readonly Side[]): MatchResult['status'] {
  const isOver = (game: TeamGame) => game.state !== 'waiting' && !game.places.some((place) => place.unfinished)
  if (sides.length > 0 && sides.every((side) => side.ruling || side.games.every(isOver))) return 'final'
  if (fixture.inPlay || sides.some((side) => side.games.some((game) => game.state !== 'waiting'))) return 'provisional'
  return fixture.postponed ? 'postponed' : 'scheduled'
}

/** A match's recap. With `asItStands` the series is awarded on the games so far, as if play stopped now. */
export function scoreMatch(terms: MatchTerms, entries: readonly Entry[], asItStands = false): MatchResult {
  const { fixture, rules } = terms
  const teams = terms.teams.map((team) => {
    const own = entries.filter(({ score }) => score.team === team)
    return { team, own, games: gamesOf(terms, own) }
  })
  const sides = teams.map(({ team, own, games }, index): Side => {
    const awarded = { games, ...award(games, teams[1 - index]?.games, rules, asItStands) }
    const ruling = terms.rulings.findLast((ruled) => ruled.team === team) ?? null
    const pacers = own
      .filter((entry) => isPacer(entry, rules))
      .map(({ score }) => ({ bowler: score.bowler, game: score.game, pins: score.pins ?? 0 }))
    return { team, ...addPoints(ruling ? [ruling] : contestsOf(awarded)), ...awarded, pacers, ruling }
  })
  return { id: fixture.id, week: fixture.week, lane: fixture.lane, status: statusOf(fixture, sides), sides }
}
