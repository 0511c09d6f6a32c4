import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { pairConsole } from '../../e2e/testing/screens.ts'
import { floorTopic, getFloor } from '../../shared/api/floor.ts'
import {
  callDesk,
  endCall,
  noticeTopic,
  sendMessage,
  setIdleMessage,
  withdrawMessage,
} from '../../shared/api/notices.ts'

test("a console's call reaches the desk, outlives a restart, and ends when it is answered", async ({ alley }) => {
  const { desk, guest } = alley
  const tablet = await pairConsole(alley, [3])
  const floor = await desk.follow(floorTopic)
  await tablet.call(callDesk, { lane: 3, reason: 'Stuck ball' })
  await tablet.call(callDesk, { lane: 3, reason: 'Stuck pin' })
  await expect.poll(() => floor.value.calls).toMatchObject([{ lane: 3, reason: 'Stuck pin' }])
  expect((await tablet.attempt(callDesk, { lane: 4 })).status).toBe(403)
  expect((await desk.attempt(callDesk, { lane: 9 })).status).toBe(404)

  await alley.server.restart()
  const notice = await guest.follow(noticeTopic, 3)
  expect(notice.value.calling).toBe(true)
  await desk.call(endCall, { lane: 3 })
  await expect.poll(() => notice.value.calling).toBe(false)
})

test('a call ends when its party leaves the lane', async ({ alley: { desk } }) => {
  await desk.open(1, ['Ann'])
  await desk.call(callDesk, { lane: 1 })
  await desk.command(1, { type: 'move', to: 2 })
  await expect.poll(async () => (await desk.call(getFloor)).calls).toEqual([])
})

test('a lane shows the latest message that is meant for it', async ({ alley: { desk, guest } }) => {
  const notices = [await guest.follow(noticeTopic, 1), await guest.follow(noticeTopic, 2)]
  const shown = () => notices.map(({ value }) => value.message?.text)
  await desk.call(sendMessage, { text: 'Last orders' })
  const { id } = await desk.call(sendMessage, { text: 'Pizza', lanes: [2] })
  await expect.poll(shown).toEqual(['Last orders', 'Pizza'])
  await desk.call(withdrawMessage, { id })
  await expect.poll(shown).toEqual(['Last orders', 'Last orders'])
  await desk.call(setIdleMessage, { text: 'Join a league' })
  await expect.poll(() => notices[0].value.idleMessage).toBe('Join a league')
  expect((await desk.attempt(sendMessage, { text: 'Pizza', lanes: [9] })).status).toBe(404)
})
