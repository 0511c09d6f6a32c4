import { DONE } from '../../shared/api/endpoint.ts'
import { addWaiting, markInOrder, markOutOfOrder, openGroup, removeWaiting } from '../../shared/api/floor.ts'
import { heldFor, isOutOfOrder } from '../../shared/floor/holds.ts'
import { MAX_WAITING } from '../../shared/floor/limits.ts'
import { type Route, route } from '../http/route.ts'
import type { Guard } from '../lanes/judge.ts'
import { viewOrThrow } from '../lanes/sockets.ts'
import { Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { beginsStay } from '../store/append.ts'
import { added, type KeptBoard, offLane, without } from './board.ts'

/** Nobody comes onto a lane that is out of order. A held lane is the desk's to give. */
export const doorkeeper =
  (board: KeptBoard): Guard =>
  ({ fact, lane, time }, caller) => {
    if (lane === null || !beginsStay({ fact })) return undefined
    if (isOutOfOrder(board.saved(), lane)) return { code: 'OUT_OF_ORDER', message: `Lane ${lane} is out of order.` }
    const isHeld = caller.role !== 'desk' && heldFor(board.bookings(), lane, time)
    return isHeld ? { code: 'LANE_HELD', message: `Lane ${lane} is reserved. Please ask at the desk.` } : undefined
  }

/** Who gets a lane: groups, the waiting list, and the lanes that nobody gets. */
export const admissionRoutes = ({ lanes, house }: Services, board: KeptBoard): Route[] => [
  route(openGroup, async ({ lanes: lineups, ...terms }, { caller }) => {
    await lanes.perform(
      caller,
      lineups.map((lineup) => ({ type: 'open', ...terms, ...lineup })),
    )
    return DONE
  }),
  route(markOutOfOrder, async ({ lane, reason }) => {
    viewOrThrow(lanes, lane)
    await board.change(({ outages }) => ({ outages: [...offLane(outages, lane), { lane, reason, since: Date.now() }] }))
    return DONE
  }),
  route(markInOrder, async ({ lane }) => {
    await board.change(({ outages }) => ({ outages: offLane(outages, lane) }))
    return DONE
  }),
  route(addWaiting, (party) => {
    const count = house.settings().lanes
    if (party.lanes > count) throw new Refused(422, 'NOT_POSSIBLE', `This alley has only ${count} lanes.`)
    return board.change(({ waiting }, id) => ({
      waiting: added(waiting, { id, ...party, since: Date.now() }, MAX_WAITING, 'waiting parties'),
    }))
  }),
  route(removeWaiting, async ({ id }) => {
    await board.change(({ waiting }) => ({ waiting: without(waiting, id) }))
    return DONE
  }),
]
