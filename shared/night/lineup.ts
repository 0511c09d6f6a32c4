import type { NightTeam } from '../api/night.ts'
import type { LeagueScore, Rules } from '../league/schemas.ts'
import { isPresent } from '../league/team-game.ts'
import { upTo } from '../lists.ts'

type Place = NightTeam['lineup'][number]

/** One team's week: its scores, those of them that are on paper, and its roster in the usual order. */
interface TeamWeek {
  scores: readonly LeagueScore[]
  paper: readonly LeagueScore[]
  roster: readonly number[]
}

function placeOf({ scores, paper }: TeamWeek, position: number, rules: Rules): Place {
  const isOwn = (score: LeagueScore) => score.position === position && score.kind !== 'pacer'
  const own = scores.filter(isOwn).sort((a, b) => a.game - b.game)
  const isOpen = own.filter(({ unfinished }) => !unfinished).length < rules.gamesPerNight
  const status = isOpen ? 'open' : own.some(isPresent) || paper.some(isOwn) ? 'scored' : 'missed'
  return { position, bowler: own.at(-1)?.bowler ?? null, status }
}

/** A place that has scores keeps its bowler, and the roster fills the others in its order. */
export function lineupOf(team: TeamWeek, rules: Rules): Place[] {
  const places = upTo(rules.teamSize).map((position) => placeOf(team, position, rules))
  const free = team.roster.filter((id) => !places.some(({ bowler }) => bowler === id))
  const filled = (place: Place) => ({ ...place, bowler: place.bowler ?? free.shift() ?? null })
  return places.map((place) => (place.status === 'open' ? filled(place) : place))
}

export const openPlaces = (lineup: readonly Place[]): Place[] => lineup.filter(({ status }) => status === 'open')
