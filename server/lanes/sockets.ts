import { z } from 'zod'
import { DONE } from '../../shared/api/endpoint.ts'
import { commandSchema } from '../../shared/lane/commands.ts'
import { laneNumberSchema } from '../../shared/lane/terms.ts'
import type { View } from '../../shared/lane/view-schemas.ts'
import { lacksLane } from '../../shared/lane/words.ts'
import { mayScore } from '../access/caller.ts'
import { notAllowed, Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import type { Lanes } from './lanes.ts'

export const viewRoom = (lane: number) => `view:${lane}`

export const stateRoom = (lane: number) => `state:${lane}`

const noSuchLane = (lane: number) => new Refused(404, 'NO_SUCH_LANE', lacksLane(lane))

export function viewOrThrow(lanes: Lanes, number: number): View {
  const view = lanes.view(number)
  if (!view) throw noSuchLane(number)
  return view
}

/** A screen joins a lane's room and takes its view in one step, so no patch falls between the two. */
export function serveLaneSockets({ lanes, sockets }: Services): void {
  sockets.answer('lane:watch', 'anyone', laneNumberSchema, (number, { join }) => {
    const view = viewOrThrow(lanes, number)
    join(viewRoom(number))
    return view
  })
  sockets.answer('lane:score', ['desk', 'scorekeeper'], laneNumberSchema, (number, { caller, join }) => {
    const lane = lanes.lane(number)
    if (!lane) throw noSuchLane(number)
    if (!mayScore(caller, lane)) throw notAllowed(caller.role, `This device does not keep score for lane ${number}.`)
    join(stateRoom(number), 'private')
    return lane
  })
  for (const [event, room] of [
    ['lane:unwatch', viewRoom],
    ['lane:unscore', stateRoom],
  ] as const) {
    sockets.answer(event, 'anyone', laneNumberSchema, (number, { leave }) => {
      leave(room(number))
      return DONE
    })
  }
  sockets.answer('lane:command', ['desk', 'scorekeeper'], z.compile(commandSchema), (command, { caller }) =>
    lanes.submit({ caller, commands: [command] }),
  )

  lanes.onLane(({ before, lane, patch, event }) => {
    sockets.broadcast(viewRoom(lane.number), 'lane:patch', patch)
    if (lane.party && !before.party) sockets.regreet(stateRoom(lane.number), (caller) => !mayScore(caller, lane))
    sockets.broadcast(stateRoom(lane.number), 'lane:event', lane.seq, event)
  })
  lanes.onReload((number) => {
    for (const room of [viewRoom, stateRoom]) sockets.regreet(room(number), () => true)
  })
}
