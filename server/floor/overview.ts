import { heldFor, isOutOfOrder } from '../../shared/floor/holds.ts'
import { expectedFinish, progressOf } from '../../shared/floor/pace.ts'
import type { Floor, LaneStatus } from '../../shared/floor/schemas.ts'
import { pairMate } from '../../shared/lane/rotation.ts'
import { MINUTE } from '../../shared/time.ts'
import { viewRoom } from '../lanes/sockets.ts'
import type { Services } from '../services.ts'
import type { KeptBoard } from './board.ts'

const toTheMinute = (time: number) => Math.floor(time / MINUTE) * MINUTE

export function floorOf({ lanes, sockets }: Services, board: KeptBoard): Floor {
  const now = Date.now()
  const { lastId: _lastId, ...kept } = board.current()
  const bookings = board.bookings()

  function statusOf(lane: number): LaneStatus {
    const own = lanes.view(lane)?.party
    const mate = lanes.view(pairMate(lane))?.party
    // A match keeps both lanes of its pair until its slower team is done.
    const parties = [own ?? [], mate?.match ? mate : []].flat()
    const [party] = parties
    const isWatched = sockets.anyIn(viewRoom(lane), ({ role }) => role === 'guest' || role === 'display')
    if (party) {
      const status = own ? progressOf(own, now) : 'paired'
      const freeAt = toTheMinute(Math.max(...parties.map((each) => expectedFinish(each, now))))
      return { lane, status, openedAt: party.openedAt, freeAt, isWatched }
    }
    const status = isOutOfOrder(kept, lane) ? 'outOfOrder' : heldFor(bookings, lane, now) ? 'held' : 'free'
    return { lane, status, openedAt: null, freeAt: null, isWatched }
  }

  return {
    ...kept,
    // A lane that the alley no longer has cannot be answered.
    calls: kept.calls.filter(({ lane }) => lanes.lane(lane)).sort((a, b) => a.since - b.since),
    now: toTheMinute(now),
    bookings,
    lanes: lanes.all().map(({ number }) => statusOf(number)),
  }
}
