import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { pairConsole, pairOverhead } from '../../e2e/testing/screens.ts'
import { whoAmI } from '../../shared/api/access.ts'
import * as api from '../../shared/api/screens.ts'

const SLOW = { timeout: 15_000 }

const rolls = async (device, lane) => (await device.tryCommand(lane, { type: 'roll', pins: 1 })).status
const refusal = async (attempt) => {
  const { status, body } = await attempt
  return [status, body.error?.code]
}
const screens = async ({ desk }) => (await desk.call(api.listScreens)).screens

test('a tablet scores its own pair, for every party and across a restart', async ({ alley }) => {
  const { desk, guest } = alley
  const { code } = await desk.call(api.offerPairing, { kind: 'tablet', lanes: [3, 4] })
  const { token, page } = await guest.call(api.pair, { code: ` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase() })
  expect(page).toBe('/lanes/3-4/score')
  await alley.server.restart()
  for (const lane of [3, 4, 5]) await desk.open(lane, ['Ann'])
  await desk.command(3, { type: 'close' })
  await desk.open(3, ['Bo'])
  const tablet = alley.as(token)
  expect([await rolls(tablet, 3), await rolls(tablet, 4), await rolls(tablet, 5)]).toEqual([200, 200, 403])
  expect(await screens(alley)).toMatchObject([{ kind: 'tablet', label: 'Lanes 3–4 tablet', lanes: [3, 4] }])
})

test('a code pairs one device, even when several send it at once, and none once withdrawn', async ({ alley }) => {
  const { desk, guest } = alley
  const { code } = await desk.call(api.offerPairing, { kind: 'tablet', lanes: [1] })
  const tries = await Promise.all(Array.from({ length: 5 }, () => guest.attempt(api.pair, { code })))
  expect(tries.filter(({ status }) => status === 200)).toHaveLength(1)
  const second = await desk.call(api.offerPairing, { kind: 'tablet', lanes: [1] })
  expect((await desk.call(api.listScreens)).pairings).toEqual([second.id])
  await desk.call(api.withdrawPairing, second)
  expect(await refusal(guest.attempt(api.pair, second))).toEqual([401, 'WRONG_CODE'])
  expect(await screens(alley)).toHaveLength(1)
})

test('guessing is stopped after ten tries, and a scanned code still works', async ({ alley: { desk, guest } }) => {
  const { code, link } = await desk.call(api.offerPairing, { kind: 'tablet', lanes: [1] })
  for (let count = 0; count < 10; count++) await guest.attempt(api.pair, { code: 'AAAAAA' })
  expect(await refusal(guest.attempt(api.pair, { code }))).toEqual([429, 'TOO_MANY_GUESSES'])
  expect(await guest.call(api.pair, { code: link.split('#pair=')[1] })).toMatchObject({ page: '/lanes/1/score' })
})

test("a phone goes with its party, and scores nobody else's game", async ({ alley }) => {
  const { desk } = alley
  const party = await desk.open(1, ['Ann'])
  const phone = await pairConsole(alley, [1], 'phone')
  await phone.connect()
  await desk.command(1, { type: 'move', to: 5 })
  await desk.open(1, ['Bo'])
  expect([await rolls(phone, 5), await rolls(phone, 1)]).toEqual([200, 403])
  expect(await screens(alley)).toMatchObject([{ kind: 'phone', lanes: [5], connected: true }])

  await desk.command(5, { type: 'close' })
  await desk.open(5, ['Cy'])
  expect([await rolls(phone, 5), await screens(alley)]).toEqual([403, []])
  await desk.command(6, { type: 'reopen', closed: party.id })
  expect(await rolls(phone, 6)).toBe(200)
})

test('lanes that cannot take the device are refused by name', async ({ alley: { desk, guest } }) => {
  const offer = (kind, lanes) => refusal(desk.attempt(api.offerPairing, { kind, lanes }))
  expect(await offer('phone', [1])).toEqual([409, 'LANE_FREE'])
  expect(await offer('tablet', [8, 9])).toEqual([404, 'NO_SUCH_LANE'])
  expect(await offer('tablet', [1, 3])).toEqual([400, 'BAD_REQUEST'])
  expect(await refusal(guest.attempt(api.askToScore, { lanes: [1] }))).toEqual([409, 'LANE_FREE'])
  expect(await refusal(desk.attempt(api.assignCode, { code: 'AAAA', lanes: [1] }))).toEqual([404, 'WRONG_CODE'])
})

test('a new TV gets the lanes that the desk assigns, even if the server restarts first', async ({ alley }) => {
  const { desk, guest } = alley
  const { code, ticket } = await guest.call(api.showCode)
  expect(await guest.call(api.claimKey, { ticket })).toEqual({ status: 'waiting' })
  expect(await guest.call(api.claimKey, { ticket: code })).toEqual({ status: 'expired' })
  await desk.call(api.assignCode, { code, lanes: [7, 8] })
  await alley.server.restart()
  const { token, page } = await guest.call(api.claimKey, { ticket })
  await desk.open(7, ['Ann'])
  expect([page, await rolls(alley.as(token), 7)]).toEqual(['/lanes/7-8', 403])
  expect(await guest.call(api.claimKey, { ticket: desk.token })).toEqual({ status: 'expired' })
})

test('the desk grants one request and declines another; a third ends with its party', async ({ alley }) => {
  const { desk, guest } = alley
  const feed = await desk.follow(api.screensTopic)
  const tickets = []
  for (const lane of [1, 2, 3]) {
    await desk.open(lane, ['Ann'])
    tickets.push(await guest.call(api.askToScore, { lanes: [lane], name: 'Zelda' }))
  }
  await desk.command(3, { type: 'close' })
  await expect.poll(() => feed.value.asks.map(({ code }) => code), SLOW).toEqual([tickets[0].code, tickets[1].code])
  const [first, second] = feed.value.asks
  await desk.call(api.answerAsk, { id: first.id, grant: true })
  await desk.call(api.answerAsk, { id: second.id, grant: false })
  expect(await refusal(desk.attempt(api.answerAsk, { id: second.id, grant: true }))).toEqual([404, 'NOT_FOUND'])

  const answers = await Promise.all(tickets.map((ticket) => guest.call(api.claimKey, ticket)))
  expect(answers.map(({ status }) => status)).toEqual(['granted', 'declined', 'expired'])
  expect(await rolls(alley.as(answers[0].token), 1)).toBe(200)
  await expect.poll(() => feed.value, SLOW).toMatchObject({ asks: [], screens: [{ label: 'Lane 1 phone' }] })
})

test('a guest who keeps asking is refused, and the desk can still pair', async ({ alley }) => {
  await alley.desk.open(1, ['Ann'])
  const statuses = []
  for (let count = 0; count < 7; count++)
    statuses.push((await alley.guest.attempt(api.askToScore, { lanes: [1] })).status)
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429, 429])
  expect(await rolls(await pairConsole(alley, [1], 'phone'), 1)).toBe(200)
})

test('pointing and revoking take effect on an open socket', async ({ alley }) => {
  const { desk } = alley
  for (const lane of [1, 2]) await desk.open(lane, ['Ann'])
  const tablet = await pairConsole(alley, [1])
  const socket = await tablet.connect()
  const roll = (lane) => socket.emitWithAck('lane:command', { type: 'roll', id: `${Math.random()}`, lane, pins: 1 })
  await desk.call(api.changeScreen, { id: tablet.id, lanes: [2] })
  expect([(await roll(1)).ok, (await roll(2)).ok]).toEqual([false, true])
  expect(await screens(alley)).toMatchObject([{ label: 'Lane 2 tablet' }])
  await desk.call(api.revokeScreen, tablet)
  expect(await roll(2)).toMatchObject({ error: { code: 'UNAUTHORIZED' } })
  expect(await alley.guest.call(api.claimKey, { ticket: tablet.token })).toEqual({ status: 'expired' })
})

test("the list of screens cannot touch the desk's own key", async ({ alley: { desk } }) => {
  const { key: id } = await desk.call(whoAmI)
  for (const call of [api.revokeScreen, api.changeScreen, api.identifyScreen]) {
    expect(await refusal(desk.attempt(call, { id, lanes: [1] }))).toEqual([404, 'NOT_FOUND'])
  }
})

test('only the screen that is meant hears that it should identify itself', async ({ alley }) => {
  const [one, other] = [await pairOverhead(alley, [1]), await pairOverhead(alley, [2])]
  const feed = await one.follow(api.identifyTopic, one.id)
  await expect(other.follow(api.identifyTopic, one.id)).rejects.toThrow('FORBIDDEN')
  expect(feed.value).toBe(false)
  await alley.desk.call(api.identifyScreen, one)
  await expect.poll(() => feed.value, SLOW).toBe(true)
})

test('a sensor has one lane, and is still a sensor after a restart', async ({ alley }) => {
  const { desk } = alley
  const { id, token } = await desk.call(api.addSensor, { lane: 2, label: 'Pin camera' })
  await alley.server.restart()
  for (const lane of [1, 2]) await desk.open(lane, ['Ann'])
  expect([await rolls(alley.as(token), 2), await rolls(alley.as(token), 1)]).toEqual([200, 403])
  expect(await screens(alley)).toMatchObject([{ kind: 'sensor', label: 'Pin camera' }])
  expect(await refusal(desk.attempt(api.changeScreen, { id, lanes: [1, 2] }))).toEqual([400, 'BAD_REQUEST'])
})

test('a tablet that is paired again leaves no second entry', async ({ alley }) => {
  const tablet = await pairConsole(alley, [1])
  await tablet.call(api.pair, await alley.desk.call(api.offerPairing, { kind: 'tablet', lanes: [2] }))
  expect(await screens(alley)).toMatchObject([{ lanes: [2] }])
})

test('a paired screen renews its cookie for another 400 days', async ({ alley }) => {
  const cookie = `pinfall_screen=${(await pairOverhead(alley, [1])).token}`
  const response = await fetch(alley.server.url + api.stayPaired.path, { method: 'POST', headers: { cookie } })
  expect(response.headers.get('set-cookie')).toContain(`${cookie}; Max-Age=${400 * 86_400};`)
})
