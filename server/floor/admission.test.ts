import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { startingIn } from '../../e2e/testing/holds.ts'
import { pairConsole } from '../../e2e/testing/screens.ts'
import {
  addHold,
  addWaiting,
  changeHold,
  getFloor,
  markInOrder,
  markOutOfOrder,
  openGroup,
  releaseHold,
} from '../../shared/api/floor.ts'
import { noticeTopic } from '../../shared/api/notices.ts'
import { MAX_WAITING } from '../../shared/floor/limits.ts'
import { shiftDay } from '../../shared/time.ts'

const ANN = { type: 'open', bowlers: [{ name: 'Ann' }] }
const statuses = async (desk) => (await desk.call(getFloor)).lanes.slice(0, 3).map(({ status }) => status)
const codeOf = async (attempt) => (await attempt).body.error?.code

test('nobody comes onto a lane that is out of order, and whoever is on it bowls on', async ({ alley: { desk } }) => {
  const closed = (await desk.open(3, ['Cy'])).id
  await desk.command(3, { type: 'close' })
  const { bowlers } = await desk.open(1, ['Ann', 'Bo'])
  for (const lane of [1, 2]) await desk.call(markOutOfOrder, { lane })
  await desk.bowl(1, 'X')
  expect(await statuses(desk)).toEqual(['playing', 'outOfOrder', 'free'])
  for (const [lane, intent] of [
    [2, ANN],
    [2, { type: 'reopen', closed }],
    [1, { type: 'move', to: 2 }],
    [1, { type: 'moveBowler', bowler: bowlers[0].id, to: 2 }],
  ]) {
    expect(await codeOf(desk.tryCommand(lane, intent))).toBe('OUT_OF_ORDER')
  }
  await desk.call(markInOrder, { lane: 2 })
  await desk.command(1, { type: 'move', to: 2 })
  expect(await statuses(desk)).toEqual(['outOfOrder', 'playing', 'free'])
})

test('a group opens on all its lanes or on none', async ({ alley: { desk } }) => {
  const group = (...lanes) => ({
    title: 'Office',
    games: 2,
    lanes: lanes.map((lane) => ({ lane, bowlers: ANN.bowlers })),
  })
  await desk.open(3, ['Cy'])
  expect(await codeOf(desk.attempt(openGroup, group(1, 2, 3)))).toBe('LANE_BUSY')
  expect(await statuses(desk)).toEqual(['free', 'free', 'playing'])
  await desk.call(openGroup, group(1, 2))
  expect((await desk.view(2)).party).toMatchObject({ title: 'Office', limit: { games: 2 } })
})

test("a held lane is the desk's to give", async ({ alley }) => {
  const { desk, guest } = alley
  const tablet = await pairConsole(alley, [1, 2])
  await desk.call(addHold, { title: 'Birthday', lanes: [1], minutes: 60, ...(await startingIn(alley, 10)) })
  await desk.call(addHold, { title: 'League', lanes: [2], minutes: 60, ...(await startingIn(alley, 120)) })
  expect(await statuses(desk)).toEqual(['held', 'free', 'free'])
  const notice = await guest.follow(noticeTopic, 1)
  expect(notice.value.heldFor).toBe('Birthday')
  expect(await codeOf(tablet.tryCommand(1, ANN))).toBe('LANE_HELD')
  await tablet.command(2, ANN)
  await desk.command(1, ANN)
  await expect.poll(() => notice.value.heldFor).toBe(null)
})

test('holds do not overlap, and a weekly one can skip a week', async ({ alley }) => {
  const { desk } = alley
  const league = { title: 'League', lanes: [1, 2], minutes: 120, weekly: true, ...(await startingIn(alley, 10)) }
  const { id } = await desk.call(addHold, league)
  const birthday = { ...league, title: 'Birthday', lanes: [2, 3], weekly: false }
  expect((await desk.attempt(addHold, birthday)).body.error.message).toBe('League already has lane 2 at that time.')
  expect(await codeOf(desk.attempt(addHold, { ...birthday, day: '2020-01-01' }))).toBe('IN_THE_PAST')
  expect(await codeOf(desk.attempt(addHold, { ...birthday, lanes: [9] }))).toBe('NO_SUCH_LANE')

  await desk.call(changeHold, { ...league, id, minutes: 180 })
  await desk.call(releaseHold, { id, once: true })
  expect((await desk.call(getFloor)).holds).toMatchObject([{ id, minutes: 180, day: shiftDay(league.day, 7) }])
  await desk.call(addHold, birthday)
  await desk.call(releaseHold, { id })
  expect((await desk.call(getFloor)).holds).toMatchObject([{ title: 'Birthday' }])
})

test('the waiting list loses nobody who is added at the same moment, up to its limit', async ({ alley: { desk } }) => {
  const add = (_, index) => desk.attempt(addWaiting, { name: `Party ${index}`, bowlers: 2 })
  const replies = await Promise.all(Array.from({ length: MAX_WAITING + 1 }, add))
  expect(replies.flatMap(({ body }) => body.error?.code ?? [])).toEqual(['TOO_MANY'])
  const ids = replies.flatMap(({ body }) => body.id ?? []).sort((a, b) => a - b)
  expect((await desk.call(getFloor)).waiting.map(({ id }) => id)).toEqual(ids)
})

test('a match keeps its whole pair, against a bye too', async ({ alley: { desk } }) => {
  await desk.open(1, ['Ann'], { match: { id: 1, team: 1 } })
  expect(await statuses(desk)).toEqual(['playing', 'paired', 'free'])
  await desk.open(2, ['Bo', 'Cy'], { match: { id: 1, team: 2 } })
  const { lanes } = await desk.call(getFloor)
  expect(lanes[0].freeAt).toBe(lanes[1].freeAt)
})
