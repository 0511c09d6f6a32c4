import type { Failure, Problem, Reply } from '../../shared/api/lanes.ts'
import type { Command } from '../../shared/lane/commands.ts'
import { decide, decideAfterClosing } from '../../shared/lane/decide.ts'
import type { LaneEvent } from '../../shared/lane/events.ts'
import type { Lane, Party } from '../../shared/lane/state.ts'
import { noSuchLane } from '../../shared/lane/stay.ts'
import type { Surroundings } from '../../shared/lane/surroundings.ts'
import type { Caller } from '../access/caller.ts'
import { failure } from '../refused.ts'
import type { KnownBowler } from '../store/names.ts'
import { addEvent, copyOf, type Draft, heldIn, laneIn } from './draft.ts'
import type { Lookups, Order } from './lookups.ts'
import { checksumOf, type Receipt, type Receipts } from './receipts.ts'
import { whyForbidden } from './rights.ts'

/** A rule of the house that can refuse an event which the rules of bowling allow. */
export type Guard = (event: LaneEvent, caller: Caller, party: Party | undefined) => Problem | undefined

export interface Court {
  draft: Draft
  lookups: Lookups
  receipts: Receipts
  guards: Guard[]
  epoch: number
  now: number
}

const REUSED = failure({ code: 'ID_REUSED', message: 'That id was already used for a different command.' })

const repeated = (receipt: Receipt, sum: number): Reply =>
  receipt.sum === sum ? { ok: true, seq: receipt.seq } : REUSED

function surroundings({ draft, lookups, now }: Court, enrolled: KnownBowler[]): Surroundings {
  return {
    now,
    lane: (number) => laneIn(draft, number),
    party: (id) => heldIn(draft, id)?.party,
    newPartyId: () => ++lookups.lastIds.party,
    enrol({ id, name = '', onFile = false }) {
      if (id !== undefined) return lookups.bowlers.get(id)
      enrolled.push({ id: ++lookups.lastIds.bowler, name, onFile })
      return enrolled.at(-1)
    },
  }
}

function receiptFor({ receipts }: Court, lane: Lane, command: Command, sum: number): Receipt | undefined {
  const here = receipts.find(lane.number, command.id)
  if (here || command.party === undefined) return here
  return lane.party?.earlierLanes.map((number) => receipts.find(number, command.id)).find((found) => found?.sum === sum)
}

function whyGuarded({ guards, draft }: Court, caller: Caller, events: LaneEvent[]): Problem | undefined {
  for (const guard of guards) {
    for (const event of events) {
      const problem = guard(event, caller, heldIn(draft, event.party)?.party)
      if (problem) return problem
    }
  }
  return undefined
}

function onLane(court: Court, caller: Caller, command: Command, number: number): Reply {
  const lane = laneIn(court.draft, number)
  if (!lane) return noSuchLane(number) as Failure
  const sum = checksumOf(command)
  const receipt = receiptFor(court, lane, command, sum)
  // A repeat is answered even if the sender's party has left since.
  if (receipt?.sum === sum) return repeated(receipt, sum)
  const forbidden = whyForbidden(caller, lane, command, court.lookups.bowlers)
  if (forbidden) return failure(forbidden)
  if (receipt) return REUSED
  const enrolled: KnownBowler[] = []
  const events = decide(lane, command, surroundings(court, enrolled))
  if (!events.ok) return events
  const error = whyGuarded(court, caller, events.value)
  if (error) return { ok: false, error }
  court.draft.bowlers.push(...enrolled)
  for (const event of events.value) addEvent(court.draft, event, caller.id, sum)
  return { ok: true, seq: lane.seq + 1 }
}

/** After closing, the reply's seq counts the party's events, since no lane's log takes them. */
function onParty(court: Court, caller: Caller, command: Command, id: number): Reply {
  const party = heldIn(court.draft, id)?.party
  if (!party) return failure({ code: 'NO_PARTY', message: `There is no party ${id}.` })
  if (party.closedAt === null) return onLane(court, caller, command, party.lane)
  const sum = checksumOf(command)
  const log = [...(court.lookups.closed.get(id)?.log ?? []), ...court.draft.steps.map(({ stored }) => stored)]
  const first = log.find((event) => event.party === id && event.command === command.id)
  if (first) return repeated({ sum: first.sum, seq: first.seq ?? first.n }, sum)
  const events = decideAfterClosing(party, court.epoch, command, surroundings(court, []))
  if (!events.ok) return events
  const error = whyGuarded(court, caller, events.value)
  if (error) return { ok: false, error }
  return { ok: true, seq: Math.max(...events.value.map((event) => addEvent(court.draft, event, caller.id, sum).n)) }
}

/** Decides an order on the draft. Its reply is that of its last command, or the first refusal. */
export function judge(court: Court, { caller, commands, party }: Order): Reply {
  const before = commands.length > 1 ? copyOf(court.draft) : court.draft
  const first = court.draft.steps.length
  let reply: Reply = failure({ code: 'BAD_REQUEST', message: 'There is nothing to do.' })
  for (const command of commands) {
    reply = party === undefined ? onLane(court, caller, command, command.lane) : onParty(court, caller, command, party)
    if (reply.ok) continue
    court.draft = before
    return reply
  }
  for (const { stored } of court.draft.steps.slice(first)) {
    if (stored.lane && stored.seq) court.receipts.add(stored.lane, stored.command, { sum: stored.sum, seq: stored.seq })
  }
  return reply
}
