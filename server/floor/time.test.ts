import { expect, onTestFinished, test } from 'vitest'
import { wrongClock } from '../../e2e/faults/clock.ts'
import { openAlley } from '../../e2e/testing/alley.ts'
import { scratchFolder } from '../../e2e/testing/fixtures.ts'
import { changeAlley } from '../../shared/api/alley.ts'
import {
  acceptAddresses,
  addHold,
  addWaiting,
  floorTopic,
  getDaySheet,
  getFloor,
  listClosed,
  lostAddressesTopic,
} from '../../shared/api/floor.ts'
import { noticeTopic, sendMessage } from '../../shared/api/notices.ts'

/** Saturday night in Chicago, with a clock that `skipTo` moves on. */
async function saturdayNight() {
  const { env, setOffBy } = wrongClock(scratchFolder())
  const skipTo = (time) => setOffBy(Date.parse(`${time}-06:00`) - Date.now())
  skipTo('2027-01-09T23:00')
  const alley = await openAlley({ env })
  onTestFinished(alley.close)
  await alley.desk.call(changeAlley, { timeZone: 'America/Chicago', dayStartsAt: 5 })
  return { ...alley, skipTo }
}

test('time running out cuts off no game, and an extension runs from now', async () => {
  const { desk, skipTo } = await saturdayNight()
  const floor = await desk.follow(floorTopic)
  const status = () => floor.value.lanes[0].status
  await desk.open(1, ['Ann'], { minutes: 30 })
  await desk.bowl(1, 'X X X')
  skipTo('2027-01-10T00:30')
  await expect.poll(status).toBe('overdue')
  await desk.bowl(1, 'X '.repeat(9))
  expect((await desk.view(1)).party.bowlers[0].total).toBe(300)
  await desk.command(1, { type: 'extend', minutes: 30 })
  await expect.poll(status).toBe('playing')
})

test('a night past midnight is on one day sheet', async () => {
  const { desk, skipTo } = await saturdayNight()
  await desk.open(1, ['Ann'], { games: 1 })
  await desk.bowl(1, 'X '.repeat(12))
  await desk.command(1, { type: 'move', to: 4 })
  skipTo('2027-01-10T01:00')
  await desk.command(4, { type: 'close' })
  await desk.open(2, ['Bo', 'Cy'], { minutes: 60, title: 'Night owls' })
  await desk.bowl(2, 'X 7 2 5')
  await desk.command(2, { type: 'close' })
  skipTo('2027-01-10T10:00')
  await desk.open(1, ['Dee'])

  const saturday = await desk.call(getDaySheet, { day: '2027-01-09' })
  expect(saturday.visits).toMatchObject([
    { names: ['Ann'], lane: 4, earlierLanes: [1], sold: 'games', games: 1, frames: 0 },
    { title: 'Night owls', sold: 'time', games: 0, frames: 3 },
  ])
  expect(saturday.total).toMatchObject({ bowlers: 3, games: 1, frames: 3, minutes: expect.closeTo(120, -1) })
  expect((await desk.call(getDaySheet, { day: '2027-01-10' })).visits).toMatchObject([
    { names: ['Dee'], closedAt: null },
  ])
  expect((await desk.call(listClosed)).map(({ lane }) => lane)).toEqual([2, 4])
  expect((await desk.attempt(getDaySheet, { day: '2027-02-30' })).status).toBe(400)
})

test('messages, holds and waiting parties run out, and a weekly hold comes back', async () => {
  const { desk, guest, skipTo } = await saturdayNight()
  const hold = { day: '2027-01-09', at: '23:15', minutes: 60 }
  await desk.call(addHold, { ...hold, title: 'Birthday', lanes: [1] })
  await desk.call(addHold, { ...hold, title: 'League', lanes: [2], weekly: true })
  await desk.call(addWaiting, { name: 'Okafor', bowlers: 4 })
  await desk.call(sendMessage, { text: 'Last orders' })
  skipTo('2027-01-16T23:00')
  expect(await desk.call(getFloor)).toMatchObject({ holds: [{ title: 'League' }], waiting: [], messages: [] })
  expect((await guest.follow(noticeTopic, 2)).value).toMatchObject({ message: null, heldFor: 'League' })
})

test('the desk is told when the server has lost the address that it had', async () => {
  const { desk, server } = await saturdayNight()
  const before = await desk.follow(lostAddressesTopic)
  expect(before.value).toEqual([])
  before.socket.close()
  const old = server.url
  while (server.url === old) {
    server.port = 0
    await server.restart()
  }
  const lost = await desk.follow(lostAddressesTopic)
  expect(lost.value).toEqual([old])
  await desk.call(acceptAddresses)
  await expect.poll(() => lost.value).toEqual([])
})
