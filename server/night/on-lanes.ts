import type { Intent } from '../../shared/lane/commands.ts'
import type { Party } from '../../shared/lane/state.ts'
import type { Match } from '../../shared/lane/terms.ts'
import { leagueOfMatch } from '../../shared/league/edits/league.ts'
import type { Lanes } from '../lanes/lanes.ts'

export type Team = Party & { match: Match }

export const isTeam = (party: Party | null | undefined): party is Team => Boolean(party?.match)

/** Commands that are refused if the team has left its lane by then. */
export const commandsFor = ({ id, lane }: Team, intents: Intent[]) =>
  intents.map((intent) => ({ ...intent, lane, party: id }))

/** The open parties that are bowling a match: all, or one league's. */
export const teamsOnLanes = (lanes: Lanes, league?: number): Team[] =>
  lanes
    .all()
    .map(({ party }) => party)
    .filter(isTeam)
    .filter(({ match }) => league === undefined || leagueOfMatch(match.id) === league)

export const leaguesOnLanes = (lanes: Lanes): number[] => [
  ...new Set(teamsOnLanes(lanes).map(({ match }) => leagueOfMatch(match.id))),
]
