import type { Logger } from 'pino'
import { diffViews } from '../../shared/lane/diff.ts'
import type { LaneEvent } from '../../shared/lane/events.ts'
import type { Lane, Party } from '../../shared/lane/state.ts'
import { type Shown, viewOf } from '../../shared/lane/view.ts'
import type { Patch, View } from '../../shared/lane/view-schemas.ts'
import { listeners } from '../listeners.ts'
import type { Db } from '../store/connection.ts'
import { laneSeqs, openLanes, partyLogs } from '../store/log.ts'
import { type Draft, type Held, heldFrom } from './draft.ts'

export interface LaneChange {
  before: Lane
  lane: Lane
  view: View
  patch: Patch
  event: LaneEvent
}

export interface PartyChange {
  party: Party
  event: LaneEvent
}

/** The lanes and open parties as they are on disk, with the views that screens hold. Closed parties are let go. */
export function keepLanes(epoch: number, log: Logger) {
  const shown: Shown[] = []
  const open = new Map<number, Held>()
  const laneChanges = listeners<LaneChange>(log)
  const partyChanges = listeners<PartyChange>(log)
  const reloads = listeners<number>(log)

  async function load(db: Db): Promise<void> {
    const seqs = await laneSeqs(db)
    const logs = await partyLogs(
      db,
      (await openLanes(db)).map(({ id }) => id),
    )
    const parties = [...logs.values()].flatMap((events) => heldFrom(events) ?? [])
    open.clear()
    for (const held of parties) open.set(held.party.id, held)
    seqs.forEach((seq, index) => {
      const before = shown[index]
      if (before?.lane.seq === seq) return
      const number = index + 1
      const lane = { number, seq, epoch, party: parties.find(({ party }) => party.lane === number)?.party ?? null }
      shown[index] = { lane, view: viewOf(lane) }
      if (before) reloads.tell(number)
    })
  }

  function publish(draft: Draft): void {
    for (const [id, held] of draft.parties) {
      if (held.party.closedAt === null) open.set(id, held)
      else open.delete(id)
    }
    for (const { event, lane, party } of draft.steps) {
      const before = lane && shown[lane.number - 1]
      if (before) {
        const view = viewOf(lane, before)
        shown[lane.number - 1] = { lane, view }
        laneChanges.tell({ before: before.lane, lane, view, patch: diffViews(before.view, view, event), event })
      }
      partyChanges.tell({ party, event })
    }
  }

  return {
    load,
    publish,
    shown: (number: number): Shown | undefined => shown[number - 1],
    held: (party: number) => open.get(party),
    onLane: laneChanges.add,
    onParty: partyChanges.add,
    onReload: reloads.add,
  }
}
