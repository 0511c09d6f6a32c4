import { correctParty, getLane, listEvents, listLanes, sendCommand } from '../../shared/api/lanes.ts'
import { commandSchema } from '../../shared/lane/commands.ts'
import type { View } from '../../shared/lane/view-schemas.ts'
import { type Route, route } from '../http/route.ts'
import { checked } from '../refused.ts'
import type { Services } from '../services.ts'
import { laneLog } from '../store/log.ts'
import { serveLaneSockets, viewOrThrow } from './sockets.ts'
import { acceptedOrThrown } from './status.ts'

function inShort({ lane, seq, party }: View) {
  if (!party) return { lane, seq, party }
  const { id, title, game, up } = party
  return {
    lane,
    seq,
    party: { id, title, game, up, bowlers: party.bowlers.map(({ id, name, total }) => ({ id, name, total })) },
  }
}

export function feature(services: Services): Route[] {
  const { lanes, database } = services
  serveLaneSockets(services)
  return [
    route(listLanes, () => lanes.all().map(({ number }) => inShort(viewOrThrow(lanes, number)))),
    route(getLane, ({ lane }) => viewOrThrow(lanes, lane)),
    route(sendCommand, async (command, { caller }) =>
      acceptedOrThrown(await lanes.submit({ caller, commands: [command] })),
    ),
    route(correctParty, async ({ party, command }, { caller }) => {
      // The loop finds the party's lane, so the one named here is never used.
      const commands = [checked(commandSchema, { ...command, party, lane: 1 })]
      return acceptedOrThrown(await lanes.submit({ caller, commands, party }))
    }),
    route(listEvents, async ({ lane, after, limit }) => {
      const { seq } = viewOrThrow(lanes, lane)
      const stored = await database.read((db) => laneLog(db, lane, after, limit))
      const events = stored.map(({ n: _n, sum: _sum, ...event }) => ({ type: event.fact.type, ...event }))
      return { events, next: after + limit < seq ? after + limit : null }
    }),
  ]
}
