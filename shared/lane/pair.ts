import { upTo } from '../lists.ts'
import { MAX_LANES } from './limits.ts'
import { refuse } from './refusal.ts'
import { pairMate } from './rotation.ts'
import type { Party } from './state.ts'
import type { Surroundings } from './surroundings.ts'
import type { Match } from './terms.ts'

type Lanes = Pick<Surroundings, 'lane'>

/** The teams that are bowling a match, on any lane. */
export const matchParties = (around: Lanes): Party[] =>
  upTo(MAX_LANES)
    .flatMap((number) => around.lane(number)?.party ?? [])
    .filter((party) => party.match)

/** A team changes lanes every frame, so a match needs its whole pair, even against a bye. */
export function whyNotOnPair(around: Lanes, lane: number, match: Match | null | undefined) {
  const mate = around.lane(pairMate(lane))?.party
  if (!mate || mate.match?.id === match?.id) return undefined
  return mate.match
    ? refuse('LANE_BUSY', `Lane ${lane} is in use: the league team on lane ${mate.lane} bowls on both lanes.`)
    : refuse('LANE_BUSY', `A match needs both lanes of a pair, and lane ${mate.lane} is in use.`)
}

/** A team bowls its match once, and on the same pair as its opponent. */
export function whyNotInMatch(around: Lanes, lane: number, match: Match | null | undefined) {
  const isInTheWay = (party: Party) => party.match?.team === match?.team || party.lane !== pairMate(lane)
  const other = match && matchParties(around).find((party) => party.match?.id === match.id && isInTheWay(party))
  return other ? refuse('NOT_POSSIBLE', `That match is already being bowled, on lane ${other.lane}.`) : undefined
}
