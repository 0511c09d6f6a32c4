import { ok } from '../result.ts'
import { MINUTE } from '../time.ts'
import type { CommandOf } from './commands.ts'
import type { Fact } from './events.ts'
import { lineOf } from './game.ts'
import { admit, carry, findSeat, remove } from './lineup.ts'
import { whyNotInMatch, whyNotOnPair } from './pair.ts'
import { type Decision, refuse } from './refusal.ts'
import { pairMate } from './rotation.ts'
import type { Lane, Party } from './state.ts'
import { type Surroundings, seatFor } from './surroundings.ts'
import type { Limit, Seat } from './terms.ts'
import { lacksLane } from './words.ts'

/** A fact, with the party that it is about and the lane whose log takes it. */
export interface Entry {
  party: number
  lane: number
  fact: Fact
}

export const noSuchLane = (lane: number) => refuse('NO_SUCH_LANE', lacksLane(lane))

function freeLane(lane: Lane | undefined, number: number): Decision<Lane> {
  if (!lane) return noSuchLane(number)
  return lane.party ? refuse('LANE_BUSY', `Lane ${number} is in use.`) : ok(lane)
}

/** Time added to a party that is overdue runs from now. */
function extended(limit: Limit, bought: { games?: number; minutes?: number }, played: number, now: number): Limit {
  return {
    ...limit,
    ...(bought.games && { games: (limit.games ?? played) + bought.games }),
    ...(bought.minutes && { until: Math.max(limit.until ?? now, now) + bought.minutes * MINUTE }),
  }
}

export function open(lane: Lane, command: CommandOf<'open'>, around: Surroundings): Decision<Entry[]> {
  const free = freeLane(lane, lane.number)
  if (!free.ok) return free
  const clash = whyNotOnPair(around, lane.number, command.match) ?? whyNotInMatch(around, lane.number, command.match)
  if (clash) return clash
  const everyone: Seat[] = []
  for (const entrant of [...command.bowlers, ...(command.bench ?? [])]) {
    const seat = seatFor(entrant, around)
    if (!seat.ok) return seat
    if (everyone.some(({ id }) => id === seat.value.id))
      return refuse('NOT_POSSIBLE', `${seat.value.name} is listed twice.`)
    everyone.push(seat.value)
  }
  const { title, match, practice, style = 'standard' } = command
  const [seats, bench] = [everyone.slice(0, command.bowlers.length), everyone.slice(command.bowlers.length)]
  const limit = extended({}, command, 0, around.now)
  const fact: Fact = { type: 'opened', title, seats, style, limit, match, practice, ...(bench.length > 0 && { bench }) }
  return ok([{ party: around.newPartyId(), lane: lane.number, fact }])
}

export function reopen(lane: Lane, { closed }: CommandOf<'reopen'>, around: Surroundings): Decision<Entry[]> {
  const free = freeLane(lane, lane.number)
  if (!free.ok) return free
  const party = around.party(closed)
  if (!party) return refuse('NO_PARTY', `There is no party ${closed}.`)
  if (party.closedAt === null) return refuse('NOT_POSSIBLE', `That party is still open, on lane ${party.lane}.`)
  const clash = whyNotOnPair(around, lane.number, party.match) ?? whyNotInMatch(around, lane.number, party.match)
  return clash ?? ok([{ party: closed, lane: lane.number, fact: { type: 'reopened' } }])
}

export function extend(party: Party, command: CommandOf<'extend'>, around: Surroundings): Decision<Fact> {
  if (!command.games && !command.minutes) return refuse('NOT_POSSIBLE', 'Say how many games or minutes to add.')
  return ok({ type: 'extended', limit: extended(party.limit, command, party.current.number, around.now) })
}

/** A match moves as one: the other team goes to the other lane of the new pair. */
export function move(party: Party, command: CommandOf<'move'>, around: Surroundings): Decision<Entry[]> {
  const moves: [Party, number][] = [[party, command.to]]
  const rival = around.lane(pairMate(party.lane))?.party
  if (party.match && rival?.match?.id === party.match.id) moves.push([rival, pairMate(command.to)])
  const entries: Entry[] = []
  for (const [{ id, lane }, to] of moves) {
    const free = freeLane(around.lane(to), to)
    if (!free.ok) return free
    entries.push(
      { party: id, lane, fact: { type: 'left', to } },
      { party: id, lane: to, fact: { type: 'arrived', from: lane } },
    )
  }
  return whyNotOnPair(around, command.to, party.match) ?? ok(entries)
}

export function moveBowler(party: Party, command: CommandOf<'moveBowler'>, around: Surroundings): Decision<Entry[]> {
  const { bowler, to } = command
  const target = around.lane(to)
  if (!target) return noSuchLane(to)
  const seat = findSeat(party, bowler)
  if (!seat.ok) return seat
  const removed = remove(party, command)
  if (!removed.ok) return removed
  const own = lineOf(party.current, bowler)
  const line = own && carry(own)
  const leaves: Entry = { party: party.id, lane: party.lane, fact: { type: 'removed', bowler, to } }
  if (!target.party) {
    const { games, until } = party.limit
    const limit = { ...(games && { games: games - party.earlier.length }), ...(until && { until }) }
    const fact: Fact = { type: 'opened', seats: [seat.value], style: party.current.style, limit, line }
    return whyNotOnPair(around, to, null) ?? ok([leaves, { party: around.newPartyId(), lane: to, fact }])
  }
  if (target.party.current.style === 'baker' || lineOf(target.party.current, bowler)) {
    return refuse('NOT_POSSIBLE', `The game on lane ${to} has no room for ${seat.value.name}'s frames.`)
  }
  const added = admit(target.party, seat.value, line)
  return added.ok ? ok([leaves, { party: target.party.id, lane: to, fact: added.value }]) : added
}
