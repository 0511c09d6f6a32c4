import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { correctParty, listEvents, listLanes } from '../../shared/api/lanes.ts'

const THE_187 = '1 6 5 5 5 4 3 7 5 5 X X X 6 4 X X 5'

test('a game is pushed ball by ball, and is back after a kill', async ({ alley: { desk, guest, server } }) => {
  const screen = await guest.watch(3)
  await desk.open(3, ['Ann'], { title: 'Birthday' })
  await desk.bowl(3, THE_187)
  const view = await guest.view(3)
  expect(view.party.bowlers[0].frames.map((frame) => frame.runningTotal)).toEqual([
    7, 22, 31, 46, 66, 96, 122, 142, 162, 187,
  ])
  expect(view.party.up).toBeNull()
  await expect.poll(() => screen.view).toEqual(view)
  await server.restart()
  expect(await guest.view(3)).toEqual(view)
  expect((await guest.call(listLanes))[2].party.bowlers).toEqual([{ id: 1, name: 'Ann', total: 187 }])
})

test('a repeated command gets its first reply, after a move, a restart and a close', async ({
  alley: { desk, server },
}) => {
  const party = await desk.open(1, ['Ann'])
  const roll = { type: 'roll', id: 'once', pins: 7, party: party.id }
  const first = await desk.command(1, roll)
  expect(await desk.command(1, roll)).toEqual(first)
  await desk.command(1, { type: 'move', to: 2 })
  await server.restart()
  expect(await desk.command(1, roll)).toEqual(first)
  expect(await desk.command(2, roll)).toEqual(first)
  expect((await desk.view(2)).party.bowlers[0].frames[0].marks).toEqual(['7'])
  await desk.command(2, { type: 'close' })
  expect(await desk.command(1, roll)).toEqual(first)
  expect(await desk.tryCommand(1, { ...roll, pins: 2 })).toMatchObject({
    status: 409,
    body: { error: { code: 'ID_REUSED' } },
  })
})

test('two consoles that enter the same ball at once count it once', async ({ alley: { desk } }) => {
  const party = await desk.open(1, ['Ann'])
  const at = { party: party.id, game: 1, ...party.up }
  const sockets = [await desk.connect(), await desk.connect()]
  const replies = await Promise.all(
    sockets.map((socket, index) =>
      socket.emitWithAck('lane:command', { type: 'roll', id: `tap ${index}`, lane: 1, pins: 4, at }),
    ),
  )
  expect(replies).toContainEqual({ ok: true, seq: 2 })
  expect(replies.find(({ ok }) => !ok).error).toMatchObject({ code: 'ALREADY_ENTERED', ball: { pins: 4 } })
  expect((await desk.tryCommand(1, { type: 'roll', pins: 5, at })).body.error.ball).toEqual({ pins: 4 })
})

test('a refusal has a fitting status, changes nothing and is not remembered', async ({ alley: { desk, guest } }) => {
  const party = await desk.open(1, ['Ann'])
  await desk.bowl(1, '7')
  const before = await desk.view(1)
  const cases = [
    [guest, 1, { type: 'roll', pins: 1 }, 401, 'UNAUTHORIZED'],
    [desk, 1, { type: 'roll', pins: -1 }, 400, 'BAD_REQUEST'],
    [desk, 1, { type: 'roll', pins: 11 }, 422, 'TOO_MANY_PINS'],
    [desk, 1, { type: 'roll', standing: [7, 7] }, 422, 'BAD_BALL'],
    [desk, 1, { type: 'juggle' }, 400, 'BAD_REQUEST'],
    [desk, 9, { type: 'roll', pins: 1 }, 404, 'NO_SUCH_LANE'],
    [desk, 2, { type: 'roll', pins: 1 }, 409, 'NO_PARTY'],
    [desk, 1, { type: 'open', bowlers: [{ name: 'Bo' }] }, 409, 'LANE_BUSY'],
    [desk, 1, { type: 'roll', pins: 1, expectedSeq: 1 }, 409, 'STALE'],
    [desk, 1, { type: 'roll', pins: 1, party: party.id + 1 }, 409, 'STALE'],
    [desk, 1, { type: 'roll', pins: 1, epoch: before.epoch + 1 }, 409, 'STALE'],
    [desk, 1, { type: 'roll', pins: 1, padding: 'x'.repeat(70_000) }, 413, 'TOO_LARGE'],
    [desk, 1, { type: 'roll', pins: 4 }, 422, 'TOO_MANY_PINS'],
  ]
  for (const [client, lane, intent, status, code] of cases) {
    expect(await client.tryCommand(lane, { id: 'again', ...intent })).toMatchObject({
      status,
      body: { ok: false, error: { code } },
    })
  }
  expect(await desk.view(1)).toEqual(before)
  expect(await desk.command(1, { id: 'again', type: 'roll', pins: 3, expectedSeq: 2 })).toEqual({ ok: true, seq: 3 })
})

test("a lane's log reads in pages across its parties", async ({ alley: { desk } }) => {
  await desk.open(1, ['Ann'])
  await desk.command(1, { type: 'move', to: 2 })
  await desk.open(1, ['Bo'])
  await desk.command(1, { type: 'close' })
  await desk.command(2, { type: 'move', to: 1 })
  await desk.bowl(1, 'X')
  const types = []
  for (let after = 0; after !== null; ) {
    const page = await desk.call(listEvents, { lane: 1, after, limit: 2 })
    types.push(...page.events.map(({ seq, type }) => `${seq} ${type}`))
    after = page.next
  }
  expect(types).toEqual(['1 opened', '2 left', '3 opened', '4 closed', '5 arrived', '6 rolled'])
})

test('a correction after closing disturbs no lane, and shows when the party is reopened', async ({
  alley: { desk },
}) => {
  const party = await desk.open(1, ['Ann'])
  await desk.bowl(1, 'X 7 2')
  await desk.command(1, { type: 'close' })
  await desk.open(1, ['Bo'])
  const before = await desk.view(1)
  const command = { type: 'correct', id: 'late', bowler: party.up.bowler, frame: 2, balls: [{ pins: 7 }, { pins: 1 }] }
  const reply = await desk.call(correctParty, { party: party.id, command })
  expect(await desk.call(correctParty, { party: party.id, command })).toEqual(reply)
  expect(await desk.view(1)).toEqual(before)
  await desk.command(5, { type: 'reopen', closed: party.id })
  expect((await desk.view(5)).party.bowlers[0]).toMatchObject({ name: 'Ann', total: 26 })
})
