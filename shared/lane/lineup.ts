import { ok } from '../result.ts'
import { FRAME_NUMBERS } from '../scoring/format.ts'
import type { CommandOf } from './commands.ts'
import type { Carried, Fact } from './events.ts'
import { gamesOf, isBegun, isOver, lineOf, whoIsUp } from './game.ts'
import { MAX_BOWLERS } from './limits.ts'
import { formatOf, newLine } from './line.ts'
import { type Decision, refuse } from './refusal.ts'
import type { Line, Party } from './state.ts'
import { type Surroundings, seatFor } from './surroundings.ts'
import type { Seat } from './terms.ts'

export function findSeat(party: Party, bowler: number): Decision<Seat> {
  const seat = party.seats.find(({ id }) => id === bowler)
  return seat ? ok(seat) : refuse('NO_SUCH_BOWLER', `Bowler ${bowler} is not on this lane.`)
}

export const carry = ({ frames, reached, format }: Line): Carried => ({ frames, reached, format })

/** The frames that the others have already bowled. */
export const framesGone = (party: Party): number[] =>
  FRAME_NUMBERS.slice(0, isBegun(party.current) ? (whoIsUp(party.current)?.frame ?? 11) - 1 : 0)

export function admit(party: Party, seat: Seat, line: Carried | undefined): Decision<Fact> {
  if (findSeat(party, seat.id).ok) return refuse('NOT_POSSIBLE', `${seat.name} is already on lane ${party.lane}.`)
  if (party.seats.length >= MAX_BOWLERS) return refuse('NOT_POSSIBLE', `A lane takes at most ${MAX_BOWLERS} bowlers.`)
  return ok({ type: 'added', seat, ...(line && party.current.style !== 'baker' && { line }) })
}

export function add(party: Party, command: CommandOf<'add'>, around: Surroundings): Decision<Fact> {
  const seat = seatFor(command.bowler, around)
  if (!seat.ok) return seat
  const game = party.current
  // Someone who was removed from this game takes up their own line again.
  const own = lineOf(game, seat.value.id)
  if (own) return admit(party, seat.value, carry(own))
  const join = command.join ?? (isOver(game) ? 'nextGame' : 'catchUp')
  if (join === 'nextGame' || (isOver(game) && join === 'currentFrame')) return admit(party, seat.value, undefined)
  const line = carry(newLine(seat.value, game.style, around.now, party.lane))
  if (join === 'catchUp' || seat.value.away) return admit(party, seat.value, line)
  return admit(party, seat.value, { ...line, format: formatOf(seat.value, game.style, framesGone(party)) })
}

/** Everyone whose name the party shows, in any game. */
export const everySeat = (party: Party): Seat[] => [
  ...party.seats,
  ...party.bench,
  ...gamesOf(party).flatMap((game) => game.lines.map((line) => line.seat)),
]

export function rename(party: Party, { bowler, name }: CommandOf<'rename'>): Decision<Fact> {
  const seat = everySeat(party).find(({ id }) => id === bowler)
  if (!seat) return refuse('NO_SUCH_BOWLER', `Bowler ${bowler} is not on this lane.`)
  return ok({ type: 'renamed', seat: { ...seat, name } })
}

export function reorder(party: Party, { order }: CommandOf<'reorder'>): Decision<Fact> {
  if (order.length !== party.seats.length || !party.seats.every(({ id }) => order.includes(id))) {
    return refuse('NOT_POSSIBLE', 'The new order must name every bowler on the lane once.')
  }
  if (party.match && isBegun(party.current)) {
    return refuse('NOT_POSSIBLE', 'In a match the order is fixed from the first ball of a game to the next game.')
  }
  return ok({ type: 'reordered', order })
}

export function remove(party: Party, { bowler }: { bowler: number }): Decision<Fact> {
  const seat = findSeat(party, bowler)
  if (!seat.ok) return seat
  if (party.match && seat.value.league) {
    return refuse('NOT_POSSIBLE', `${seat.value.name} has a place in the match. Mark it absent, vacant or substituted.`)
  }
  if (party.seats.length === 1) return refuse('NOT_POSSIBLE', 'A lane needs a bowler. Close it or move the party.')
  return ok({ type: 'removed', bowler })
}
