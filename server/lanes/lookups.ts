import type { Command } from '../../shared/lane/commands.ts'
import type { Lane } from '../../shared/lane/state.ts'
import type { Caller } from '../access/caller.ts'
import type { Db } from '../store/connection.ts'
import type { StoredEvent } from '../store/event-rows.ts'
import { lastIds, partyLogs } from '../store/log.ts'
import { bowlersById, type KnownBowler } from '../store/names.ts'
import { type Held, heldFrom, type Saved } from './draft.ts'
import type { Receipts } from './receipts.ts'
import { entrantsOf } from './rights.ts'

/** Commands that are accepted together or not at all. */
export interface Order {
  caller: Caller
  commands: Command[]
  /** Sends them to this party, wherever it is, and not to the lane that they name. */
  party?: number | undefined
}

/** What deciding a batch has read from the disk. */
export interface Lookups {
  bowlers: ReadonlyMap<number, KnownBowler>
  closed: ReadonlyMap<number, { log: StoredEvent[]; held: Held | undefined }>
  lastIds: { party: number; bowler: number }
}

export const NO_LOOKUPS: Lookups = { bowlers: new Map(), closed: new Map(), lastIds: { party: 0, bowler: 0 } }

interface Needs {
  /** Those whose receipts are not read yet. */
  lanes: Lane[]
  bowlers: number[]
  closedParties: number[]
  makesIds: boolean
}

/** What must be read before these orders are decided. For balls, that is nothing. */
export function needsOf(orders: Order[], saved: Saved, receipts: Receipts): Needs | undefined {
  const needs: Needs = { lanes: [], bowlers: [], closedParties: [], makesIds: false }
  const needLane = (number: number) => {
    const unread = receipts.has(number) ? undefined : saved.lane(number)
    if (unread) needs.lanes.push(unread)
  }
  const needParty = (id: number) => saved.held(id) ?? needs.closedParties.push(id)
  for (const { commands, party } of orders) {
    if (party !== undefined) needParty(party)
    for (const command of commands) {
      const lane = (party && saved.held(party)?.party.lane) || command.lane
      needLane(lane)
      saved.lane(lane)?.party?.earlierLanes.forEach(needLane)
      if (command.type === 'roll') continue
      const entrants = entrantsOf(command)
      needs.bowlers.push(...entrants.flatMap(({ id }) => id ?? []))
      needs.makesIds ||= entrants.length > 0 || command.type === 'moveBowler'
      if (command.type === 'rename') needs.bowlers.push(command.bowler)
      if (command.type === 'reopen') needParty(command.closed)
    }
  }
  return needs.makesIds || needs.lanes.length + needs.bowlers.length + needs.closedParties.length > 0
    ? needs
    : undefined
}

export async function lookUp(db: Db, needs: Needs, receipts: Receipts): Promise<Lookups> {
  for (const lane of new Set(needs.lanes)) await receipts.load(db, lane)
  const logs = await partyLogs(db, needs.closedParties)
  return {
    bowlers: await bowlersById(db, needs.bowlers),
    closed: new Map([...logs].map(([id, log]) => [id, { log, held: heldFrom(log) }])),
    lastIds: needs.makesIds ? await lastIds(db) : NO_LOOKUPS.lastIds,
  }
}
