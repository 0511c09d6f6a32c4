import { DONE } from '../../shared/api/endpoint.ts'
import {
  acceptAddresses,
  floorTopic,
  getDaySheet,
  getFloor,
  listClosed,
  lostAddressesTopic,
} from '../../shared/api/floor.ts'
import { noticeTopic } from '../../shared/api/notices.ts'
import { totalOf } from '../../shared/floor/bill.ts'
import { dayBounds } from '../../shared/floor/day.ts'
import { ADDRESS_CHECK_MS } from '../alley/addresses.ts'
import { type Route, route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { trackAddresses } from './addresses.ts'
import { admissionRoutes, doorkeeper } from './admission.ts'
import { loadBoard } from './board.ts'
import { holdRoutes } from './holds.ts'
import { noticeOf, noticeRoutes } from './notices.ts'
import { floorOf } from './overview.ts'
import { lastClosed, visitsDuring } from './visits.ts'

/** Time runs out, holds begin and screens come and go with no event to say so. */
const TICK_MS = 2000

export async function feature(services: Services): Promise<Route[]> {
  const { lanes, topics, house, jobs, onStop } = services
  const board = await loadBoard(services)
  const addresses = await trackAddresses(services)
  const floor = () => floorOf(services, board)
  const publishFloor = topics.serve(floorTopic, floor)
  const publishNotices = topics.serve(noticeTopic, (lane) => noticeOf(services, board, lane))
  const publishAddresses = topics.serve(lostAddressesTopic, addresses.lost)
  function publish(): void {
    publishFloor()
    publishNotices()
  }

  lanes.guard(doorkeeper(board))
  lanes.onLane(({ event: { fact }, lane }) => {
    if (fact.type === 'rolled') return
    publishFloor()
    publishNotices(lane.number)
  })
  board.onChange(publish)
  const timers = [setInterval(publish, TICK_MS), setInterval(publishAddresses, ADDRESS_CHECK_MS)]
  onStop(() => timers.forEach(clearInterval))

  return [
    route(getFloor, floor),
    ...noticeRoutes(services, board),
    ...admissionRoutes(services, board),
    ...holdRoutes(services, board),
    route(listClosed, () => jobs.run(lastClosed, Date.now())),
    route(getDaySheet, async ({ day }) => {
      const span = dayBounds(day, house.settings())
      const visits = await jobs.run(visitsDuring, { ...span, now: Date.now() })
      return { ...span, total: totalOf(visits), visits }
    }),
    route(acceptAddresses, async () => {
      await addresses.accept()
      publishAddresses()
      return DONE
    }),
  ]
}
