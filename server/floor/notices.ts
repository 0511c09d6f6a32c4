import { DONE } from '../../shared/api/endpoint.ts'
import {
  callDesk,
  endCall,
  type Notice,
  sendMessage,
  setIdleMessage,
  withdrawMessage,
} from '../../shared/api/notices.ts'
import { heldFor, isOutOfOrder } from '../../shared/floor/holds.ts'
import { MAX_MESSAGES } from '../../shared/floor/limits.ts'
import { pairMate } from '../../shared/lane/rotation.ts'
import { MINUTE } from '../../shared/time.ts'
import { type Caller, mayScore } from '../access/caller.ts'
import { type Route, route } from '../http/route.ts'
import { viewOrThrow } from '../lanes/sockets.ts'
import { notAllowed } from '../refused.ts'
import type { Services } from '../services.ts'
import { added, type KeptBoard, offLane, without } from './board.ts'

const isCalling = (board: KeptBoard, lane: number) => board.saved().calls.some((call) => call.lane === lane)

export function noticeOf({ lanes }: Services, board: KeptBoard, lane: number): Notice {
  const now = Date.now()
  const { messages, idleMessage } = board.saved()
  const message = messages.findLast((sent) => sent.until > now && (sent.lanes?.includes(lane) ?? true))
  const isEmpty = !lanes.lane(lane)?.party
  return {
    message: message ? { id: message.id, text: message.text } : null,
    idleMessage,
    outOfOrder: isOutOfOrder(board.saved(), lane),
    heldFor: isEmpty ? (heldFor(board.bookings(), lane, now)?.title ?? null) : null,
    paired: isEmpty && Boolean(lanes.lane(pairMate(lane))?.party?.match),
    calling: isCalling(board, lane),
  }
}

/** Calls from the lanes to the desk, and messages the other way. */
export function noticeRoutes({ lanes }: Services, board: KeptBoard): Route[] {
  function checkRight(caller: Caller, number: number): void {
    viewOrThrow(lanes, number)
    const lane = lanes.lane(number)
    if (lane && !mayScore(caller, lane))
      throw notAllowed(caller.role, `This device does not keep score for lane ${number}.`)
  }

  async function hangUp(lane: number): Promise<void> {
    if (isCalling(board, lane)) await board.change(({ calls }) => ({ calls: offLane(calls, lane) }))
  }

  lanes.onLane(({ before, lane }) => before.party && !lane.party && hangUp(lane.number))

  return [
    route(callDesk, async ({ lane, reason }, { caller }) => {
      checkRight(caller, lane)
      const earlier = board.saved().calls.find((call) => call.lane === lane)
      if (earlier?.reason === reason) return DONE
      const call = { lane, reason, since: earlier?.since ?? Date.now() }
      await board.change(({ calls }) => ({ calls: [...offLane(calls, lane), call] }))
      return DONE
    }),
    route(endCall, async ({ lane }, { caller }) => {
      checkRight(caller, lane)
      await hangUp(lane)
      return DONE
    }),
    route(sendMessage, ({ lanes: numbers = null, text, minutes }) => {
      for (const lane of numbers ?? []) viewOrThrow(lanes, lane)
      const message = { lanes: numbers, text, until: Date.now() + minutes * MINUTE }
      return board.change(({ messages }, id) => ({
        messages: added(messages, { id, ...message }, MAX_MESSAGES, 'messages'),
      }))
    }),
    route(withdrawMessage, async ({ id }) => {
      await board.change(({ messages }) => ({ messages: without(messages, id) }))
      return DONE
    }),
    route(setIdleMessage, async ({ text }) => {
      await board.change(() => ({ idleMessage: text }))
      return DONE
    }),
  ]
}
