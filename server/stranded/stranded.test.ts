import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { pairConsole } from '../../e2e/testing/screens.ts'
import { pinfall } from '../../e2e/testing/server.ts'
import { findGames } from '../../shared/api/history.ts'
import { discardStranded, enterStranded, handIn, listStranded, STRANDED_LIMITS } from '../../shared/api/stranded.ts'

/** Ann's party on lane 1 with a phone, and what that phone would hand in. */
async function given(alley) {
  const { id: party, openedAt, bowlers } = await alley.desk.open(1, ['Ann'])
  const phone = await pairConsole(alley, [1], 'phone')
  const roll = (id, frame, ball, pins) => ({
    type: 'roll',
    id,
    lane: 1,
    party,
    pins,
    at: { bowler: bowlers[0].id, frame, ball },
  })
  return { party, phone, roll, bundle: (commands) => ({ lane: 1, party, openedAt, commands }) }
}

const listed = async (alley) =>
  (await alley.desk.call(listStranded)).flatMap(({ entries }) => entries.map(({ id }) => id))

test('only what did not land waits for the desk, once, and across a restart', async ({ alley }) => {
  const { phone, roll, bundle } = await given(alley)
  const commands = [roll('landed', 1, 1, 7), roll('lost', 1, 2, 2)]
  await phone.command(1, commands[0])
  await alley.desk.command(1, { type: 'close' })
  for (const _ of [1, 2]) expect(await phone.call(handIn, bundle(commands))).toEqual({ kept: 1 })
  await alley.server.restart()
  expect((await alley.desk.call(listStranded))[0].entries).toEqual([
    { id: 'lost', words: 'Ann, frame 1, ball 2: 2 pins' },
  ])
})

test('entering passes over a ball that is there, and stops at one that differs', async ({ alley }) => {
  const { party, phone, roll, bundle } = await given(alley)
  await alley.desk.bowl(1, '7 1')
  await alley.desk.command(1, { type: 'close' })
  await phone.call(handIn, bundle([roll('same', 1, 1, 7), roll('other', 1, 2, 2), roll('new', 2, 1, 9)]))
  const [{ id }] = await alley.desk.call(listStranded)
  expect((await alley.desk.call(enterStranded, { id })).misfit).toContain('already entered, as 1')
  expect(await listed(alley)).toEqual(['other', 'new'])
  await alley.desk.call(discardStranded, { id, entry: 'other' })
  expect(await alley.desk.call(enterStranded, { id })).toEqual({ misfit: null })
  expect(await listed(alley)).toEqual([])
  await alley.desk.command(1, { type: 'reopen', closed: party })
  expect((await alley.guest.view(1)).party.bowlers[0].frames.flatMap(({ marks }) => marks)).toEqual(['7', '1', '9'])
})

test.for([
  ['that nobody had started', []],
  ['that the desk had started too', [{ type: 'nextGame' }]],
])('balls run on into a game %s, with the party still closed', async ([, meanwhile], { alley }) => {
  const { party, phone, roll, bundle } = await given(alley)
  await alley.desk.bowl(1, '9 - '.repeat(10))
  for (const command of [...meanwhile, { type: 'close' }]) await alley.desk.command(1, command)
  const strikes = Array.from({ length: 12 }, (_, ball) =>
    roll(`${ball}`, Math.min(ball + 1, 10), Math.max(ball - 8, 1), 10),
  )
  const inGame2 = strikes.map((strike) => ({ ...strike, at: { ...strike.at, game: 2 } }))
  await phone.call(handIn, bundle([{ type: 'nextGame', id: 'next', lane: 1, party, after: 1 }, ...inGame2]))
  expect(await alley.desk.call(enterStranded, (await alley.desk.call(listStranded))[0])).toEqual({ misfit: null })
  expect((await alley.desk.call(findGames, {})).games.map(({ total }) => total)).toEqual([300, 90])
  expect((await alley.guest.view(1)).party).toBeNull()
  expect(pinfall(['verify', '--data', alley.server.data]).status).toBe(0)
})

test("balls never go to a party that only shares their party's id", async ({ alley }) => {
  const { phone, roll, bundle } = await given(alley)
  await phone.call(handIn, { ...bundle([{ ...roll('old', 1, 1, 7), epoch: 0 }]), openedAt: 1 })
  const [stranded] = await alley.desk.call(listStranded)
  expect(stranded).toMatchObject({ party: null, restored: true })
  expect((await alley.desk.attempt(enterStranded, stranded)).body.error.code).toBe('NO_PARTY')
})

test("a phone hands in nothing for another party, nor a desk's command, nor without end", async ({ alley }) => {
  const { party, phone, roll, bundle } = await given(alley)
  const status = async (input) => (await phone.attempt(handIn, input)).status
  expect(await status({ ...bundle([roll('a', 1, 1, 7)]), party: party + 1 })).toBe(403)
  expect(await status(bundle([{ type: 'extend', id: 'b', lane: 1, games: 9 }]))).toBe(400)
  const { call, device } = STRANDED_LIMITS
  for (let sent = 0; sent < device; sent += call) {
    await phone.call(handIn, bundle(Array.from({ length: call }, (_, index) => roll(`${sent + index}`, 1, 1, 7))))
  }
  expect(await status(bundle([roll('one more', 1, 1, 7)]))).toBe(409)
  expect(await listed(alley)).toHaveLength(device)
})
