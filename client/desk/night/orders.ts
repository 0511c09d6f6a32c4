import type { Lineup, MatchOrder, Night, NightMatch, NightTeam } from '../../../shared/api/night.ts'
import { lanesTitle } from '../../../shared/lane/pages.ts'
import { pairOf } from '../../../shared/lane/rotation.ts'
import { openPlaces } from '../../../shared/night/lineup.ts'
import { laneInPlay } from '../../../shared/night/pairs.ts'

/** What the desk has changed about a match before sending it. A team with an empty line-up bowls at another time. */
export interface Draft {
  lane?: number
  lineups?: Record<number, Lineup>
}

export type Drafts = Record<number, Draft | undefined>

/** A team that was held back stays so, lest a second press send it after a pre-bowler. */
export function withoutSent(drafts: Drafts, { match }: MatchOrder): Drafts {
  const heldBack = Object.entries(drafts[match]?.lineups ?? {}).filter(([, lineup]) => lineup.length === 0)
  return { ...drafts, [match]: { lineups: Object.fromEntries(heldBack) } }
}

export const pairTitle = (lane: number): string => lanesTitle(pairOf(lane))

export const matchTitle = ({ teams }: NightMatch): string =>
  teams.length > 1 ? teams.map(({ name }) => name).join(' against ') : `${teams[0]?.name} with a bye`

export const isOnLanes = (match: NightMatch): boolean => laneInPlay(match) !== undefined

export const lineupIn = (team: NightTeam, draft: Draft | undefined): Lineup =>
  team.party ? [] : (draft?.lineups?.[team.id] ?? (team.due ? openPlaces(team.lineup) : []))

/** The lane chosen while its pair is still free, else the one offered. */
export function laneFor({ pairs }: Night, match: NightMatch, draft: Draft | undefined): number | undefined {
  const chosen = draft?.lane
  const isFree = chosen && pairs.some(({ lane }) => pairOf(lane).includes(chosen))
  return laneInPlay(match) ?? (isFree ? chosen : (match.offer ?? undefined))
}

/** A match as it would be sent, or nothing if it has no team to send or no pair to go to. */
export function orderFor(night: Night, match: NightMatch, draft?: Draft): MatchOrder | undefined {
  const teams = match.teams
    .filter((team) => lineupIn(team, draft).length > 0)
    .map(({ id }) => ({ team: id, lineup: draft?.lineups?.[id] }))
  const lane = laneFor(night, match, draft)
  return lane && teams.length > 0 ? { match: match.id, lane, teams } : undefined
}

/** Games bowled today for a week of another date. */
export function outOfTurn({ week, today }: Night): 'pre-bowls' | 'make-ups' | undefined {
  if (!week?.date || week.date === today) return undefined
  return week.date > today ? 'pre-bowls' : 'make-ups'
}
