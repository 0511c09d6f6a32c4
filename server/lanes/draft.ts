import type { LaneEvent } from '../../shared/lane/events.ts'
import { evolve, laneWith, replay } from '../../shared/lane/evolve.ts'
import type { Lane, Party } from '../../shared/lane/state.ts'
import { addHistoryChanges, type HistoryChanges } from '../../shared/lane/summary.ts'
import type { Appended } from '../store/append.ts'
import type { StoredEvent } from '../store/event-rows.ts'
import type { KnownBowler } from '../store/names.ts'

/** A party, with the number of events in its log. */
export interface Held {
  party: Party
  count: number
}

export function heldFrom(log: StoredEvent[]): Held | undefined {
  const party = replay(log)
  return party && { party, count: log.length }
}

/** The lanes as they are on disk. */
export interface Saved {
  lane(number: number): Lane | undefined
  held(party: number): Held | undefined
}

export interface DraftStep {
  event: LaneEvent
  stored: StoredEvent
  party: Party
  /** The lane after the event; none for a correction after the party left. */
  lane: Lane | undefined
}

/** What the commands of one commit have done so far. Nobody sees it until it is on disk. */
export interface Draft {
  saved: Saved
  lanes: Map<number, Lane>
  parties: Map<number, Held>
  steps: DraftStep[]
  bowlers: KnownBowler[]
}

export const newDraft = (saved: Saved): Draft => ({
  saved,
  lanes: new Map(),
  parties: new Map(),
  steps: [],
  bowlers: [],
})

export const copyOf = ({ saved, lanes, parties, steps, bowlers }: Draft): Draft => ({
  saved,
  lanes: new Map(lanes),
  parties: new Map(parties),
  steps: [...steps],
  bowlers: [...bowlers],
})

export const laneIn = (draft: Draft, number: number) => draft.lanes.get(number) ?? draft.saved.lane(number)

export const heldIn = (draft: Draft, party: number) => draft.parties.get(party) ?? draft.saved.held(party)

export function addEvent(draft: Draft, event: LaneEvent, actor: number, sum: number): StoredEvent {
  const before = heldIn(draft, event.party)
  const party = evolve(before?.party, event)
  const n = (before?.count ?? 0) + 1
  const onLane = event.lane === null ? undefined : laneIn(draft, event.lane)
  const lane = onLane && laneWith(onLane, party)
  const { time, command, fact } = event
  const stored = { party: party.id, n, lane: event.lane, seq: lane?.seq ?? null, time, actor, command, sum, fact }
  draft.parties.set(party.id, { party, count: n })
  if (lane) draft.lanes.set(lane.number, lane)
  if (fact.type === 'renamed') draft.bowlers.push({ id: fact.seat.id, name: fact.seat.name, onFile: false })
  draft.steps.push({ event, stored, party, lane })
  return stored
}

export function appendedBy(draft: Draft): Appended {
  const history: HistoryChanges = { written: [], erased: [] }
  const parties: Party[] = []
  for (const { party } of draft.parties.values()) {
    const before = draft.saved.held(party.id)?.party
    addHistoryChanges(history, before, party)
    if (before?.lane !== party.lane || before.closedAt !== party.closedAt) parties.push(party)
  }
  return { events: draft.steps.map(({ stored }) => stored), bowlers: draft.bowlers, parties, history }
}
