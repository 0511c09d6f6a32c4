import type { Rack } from '../scoring/rack.ts'
import { BAKER_LINE, bakerSeat, lineOf, whoIsUp } from './game.ts'
import { ballsIn, frontier, holes, rackIn } from './line.ts'
import { everySeat } from './lineup.ts'
import { bakerBowler } from './rotation.ts'
import type { Party } from './state.ts'
import type { Turn } from './terms.ts'

/** A bowler whom the scorekeeper picked out of turn, and perhaps one of their holes. */
export interface Aim {
  bowler: number
  frame?: number
}

export interface Target extends Turn {
  rack: Rack
  isOutOfTurn: boolean
}

/** Where a scorekeeper's next ball goes. In practice it goes nowhere. */
export function targetOf({ current, practice }: Party, aim?: Aim): Target | null {
  if (practice) return null
  const up = whoIsUp(current)
  const at = (spot: Aim | null | undefined): Target | null => {
    const line = spot && lineOf(current, spot.bowler)
    const frame = line && !line.left && (spot.frame ?? frontier(line)?.frame ?? holes(line)[0])
    const rack = frame && rackIn(line, frame)
    if (!rack) return null
    const isOutOfTurn = spot.bowler !== up?.bowler || frame !== up.frame
    return { bowler: spot.bowler, frame, ball: ballsIn(line, frame).length + 1, rack, isOutOfTurn }
  }
  return at(aim) ?? at(up)
}

export const nameIn = (party: Party, bowler: number): string =>
  (bowler === BAKER_LINE ? bakerSeat(party) : everySeat(party).find(({ id }) => id === bowler))?.name ?? 'A bowler'

export const upName = (party: Party, { bowler, frame }: Target): string =>
  (party.current.style === 'baker' && bakerBowler(party.seats, frame)?.name) || nameIn(party, bowler)
