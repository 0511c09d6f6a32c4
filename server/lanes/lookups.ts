import type { Command } from '../../shared/lane/commands.ts'
import type { Caller } from '../access/caller.ts'
import type { Db } from '../store/connection.ts'
import type { StoredEvent } from '../store/event-rows.ts'
import { lastIds, partyLogs } from '../store/log.ts'
import { bowlersById, type KnownBowler } from '../store/names.ts'
import type { Saved } from './draft.ts'
import type { Receipts } from './receipts.ts'
import { entrantsOf } from './rights.ts'

/** Commands that are accepted together or not at all. */
export interface Order {
  caller: Caller
  commands: Command[]
  /** Sends them to this party, wherever it is, and not to the lane that they name. */
  party?: number | undefined
}

/** What deciding a batch needs from the disk. For balls, that is nothing. */
export interface Lookups {
  bowlers: Map<number, KnownBowler>
  closedLogs: Map<number, StoredEvent[]>
  lastIds: { party: number; bowler: number }
}

export async function lookUp(db: Db, orders: Order[], saved: Saved, receipts: Receipts): Promise<Lookups> {
  const bowlers: number[] = []
  const parties: number[] = []
  let makesIds = false
  for (const { commands, party } of orders) {
    if (party !== undefined) parties.push(party)
    for (const command of commands) {
      const lane = saved.lane((party && saved.held(party)?.party.lane) || command.lane)
      if (lane && !receipts.has(lane.number)) await receipts.load(db, lane)
      for (const number of lane?.party?.earlierLanes ?? []) {
        const unread = receipts.has(number) ? undefined : saved.lane(number)
        if (unread) await receipts.load(db, unread)
      }
      if (command.type === 'roll') continue
      const entrants = entrantsOf(command)
      bowlers.push(...entrants.flatMap(({ id }) => id ?? []))
      makesIds ||= entrants.length > 0 || command.type === 'moveBowler'
      if (command.type === 'rename') bowlers.push(command.bowler)
      if (command.type === 'reopen') parties.push(command.closed)
    }
  }
  const closed = parties.filter((id) => !saved.held(id))
  return {
    bowlers: await bowlersById(db, bowlers),
    closedLogs: await partyLogs(db, closed),
    lastIds: makesIds ? await lastIds(db) : { party: 0, bowler: 0 },
  }
}
