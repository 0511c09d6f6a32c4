import { DONE } from '../../shared/api/endpoint.ts'
import {
  addSensor,
  changeScreen,
  identifyScreen,
  listScreens,
  revokeScreen,
  screensTopic,
  stayPaired,
} from '../../shared/api/screens.ts'
import { renewCookie } from '../access/credentials.ts'
import { type Route, route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { loadDevices } from './devices.ts'
import { serveIdentify } from './identify.ts'
import { servePairings } from './pairings.ts'
import { expirePhones } from './phones.ts'
import { serveTickets } from './tickets.ts'

/** Sockets come and go by the thousand, so the desk's list is made at most this often. */
const GATHER_MS = 200

export async function feature(services: Services): Promise<Route[]> {
  const { keys, lanes, sockets, topics } = services
  let isGathering = false
  function changed(): void {
    if (isGathering) return
    isGathering = true
    setTimeout(() => {
      isGathering = false
      publish()
    }, GATHER_MS).unref()
  }

  const devices = await loadDevices(services)
  const pairings = servePairings(devices, changed)
  const tickets = serveTickets(devices, keys, changed)
  const identify = serveIdentify(topics)
  const describe = () => ({ screens: devices.list(), asks: tickets.openAsks(), pairings: pairings.ids() })
  const publish = topics.serve(screensTopic, describe)
  expirePhones(services)
  keys.onChange(changed)
  services.bowlerChanges.add(({ isForgotten }) => isForgotten && keys.readLabels())
  sockets.onPresence(changed)
  lanes.onLane(({ before, lane }) => {
    if (before.party?.id !== lane.party?.id) changed()
  })

  return [
    ...pairings.routes,
    ...tickets.routes,
    route(listScreens, describe),
    route(changeScreen, async ({ id, label, lanes: to }) => {
      await devices.change(id, label, to)
      return DONE
    }),
    route(identifyScreen, ({ id }) => {
      identify(devices.find(id).id)
      return DONE
    }),
    route(revokeScreen, async ({ id }) => {
      await keys.revoke(devices.find(id).id)
      return DONE
    }),
    route(addSensor, async ({ lane, label }) => {
      const { key, token } = await devices.issue(devices.postAt('sensor', [lane], label))
      return { id: key.id, token }
    }),
    route(stayPaired, (_, { response }) => {
      renewCookie(response, 'screen')
      return DONE
    }),
  ]
}
