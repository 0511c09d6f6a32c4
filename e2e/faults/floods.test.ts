import { once } from 'node:events'
import { connect } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { CONNECTIONS, GUEST_RATES, MAX_MESSAGE_BYTES } from '../../server/access/limits.ts'
import { health } from '../../shared/api/alley.ts'
import { listEvents } from '../../shared/api/lanes.ts'
import { openAlley } from '../testing/alley.ts'
import { isLinux } from './disk.ts'
import { expectNothingLost, isLong, startHouse } from './house.ts'

const FLOODER = '127.0.0.2'

/** A server with a small heap and two lanes in play. `carriesOn` shows that they still bowl and a new screen gets in. */
async function cappedAlley() {
  const alley = await openAlley({ env: { NODE_OPTIONS: '--max-old-space-size=192' } })
  const house = startHouse(alley.server.url, alley.desk.token, 2, { restMs: 20 })
  onTestFinished(() => [house.close(), alley.close()].at(-1))
  await expect.poll(house.commands).toBeGreaterThan(10)
  async function carriesOn() {
    await expect.poll(house.commands).toBeGreaterThan(house.commands() + 20)
    expect((await alley.guest.watch(1)).view.lane).toBe(1)
  }
  return { alley, house, carriesOn }
}

test('what is past a limit is refused with the limit, and changes nothing', async () => {
  const { alley, carriesOn } = await cappedAlley()
  const { desk } = alley
  const open = (bowlers) => desk.tryCommand(3, { type: 'open', bowlers })
  const refusals = [
    await open([{ name: 'x'.repeat(5_000_000) }]),
    await open([{ name: 'x'.repeat(1000) }]),
    await open(Array.from({ length: 100 }, () => ({ name: 'Ann' }))),
    await desk.attempt(listEvents, { lane: 1, limit: 1_000_000 }),
  ]
  expect(refusals.map(({ status, body }) => [status, /\d+/.test(body.error.message)])).toEqual(
    [413, 400, 400, 400].map((status) => [status, true]),
  )
  const socket = await desk.connect({ reconnection: false })
  await once(socket.emit('lane:command', 'x'.repeat(MAX_MESSAGE_BYTES)), 'disconnect')
  expect((await desk.view(3)).seq).toBe(0)
  await carriesOn()
})

test.runIf(isLinux)("a guest's flood of requests is refused, and nobody else's are", async () => {
  const { alley, house, carriesOn } = await cappedAlley()
  const flooder = connect({ port: alley.server.port, host: '127.0.0.1', localAddress: FLOODER })
  onTestFinished(() => flooder.destroy())
  let answers = ''
  flooder.setEncoding('latin1').on('data', (text) => {
    answers = answers.includes('TOO_MANY_REQUESTS') ? answers : answers.slice(-2000) + text
  })
  flooder.write('GET /healthz HTTP/1.1\r\nHost: alley\r\n\r\n'.repeat(GUEST_RATES.requests * 3))
  await expect.poll(() => answers, { timeout: 60_000 }).toContain('Retry-After')
  expect((await alley.guest.attempt(health)).status).toBe(200)
  await carriesOn()
  await house.finish()
  await expectNothingLost(house, alley)
})

test.runIf(isLinux)("a guest's flood of messages ends its socket, and nobody else's", async () => {
  const { alley, house, carriesOn } = await cappedAlley()
  const flooder = await alley.guest.connect({ localAddress: FLOODER, reconnection: false })
  const drops = []
  house.lanes[0].overhead.link.socket.on('disconnect', (reason) => drops.push(reason))
  for (let sent = 0; sent < GUEST_RATES.messages * 3; sent++) flooder.emit('lane:watch', 1)
  await expect.poll(() => flooder.connected, { timeout: 60_000 }).toBe(false)
  await carriesOn()
  expect(drops).toEqual([])
})

test('watchers that ask and never read are dropped', async () => {
  const { alley, carriesOn } = await cappedAlley()
  await alley.desk.open(
    3,
    Array.from({ length: 16 }, (_, index) => `Bowler ${index}`),
  )
  const deaf = []
  for (let count = 0; count < 10; count++) {
    const socket = await alley.guest.connect({ reconnection: false })
    deaf.push({ socket, answers: 0 })
    socket.io.engine.transport.ws.pause()
    // Each answer is some 15 KB, so that together they would overrun the heap several times.
    for (let asked = 0; asked < 4000; asked++) socket.emit('lane:watch', 3, () => deaf[count].answers++)
  }
  await carriesOn()
  for (const { socket } of deaf) socket.io.engine.transport.ws?.resume()
  await expect.poll(() => deaf.filter(({ socket }) => socket.connected).length).toBe(0)
  expect(Math.max(...deaf.map(({ answers }) => answers))).toBeLessThan(4000)
  await carriesOn()
})

test.runIf(isLinux && isLong)('one address that takes every connection leaves room for the others', async () => {
  const { alley, carriesOn } = await cappedAlley()
  const held = new Set()
  onTestFinished(() => held.forEach((connection) => void connection.destroy()))
  for (let count = 0; count < CONNECTIONS.crowded + 500; count++) {
    const connection = connect({ port: alley.server.port, host: '127.0.0.1', localAddress: FLOODER })
    held.add(connection.on('error', () => {}).on('close', () => held.delete(connection)))
    await once(connection.resume(), 'connect')
  }
  await expect.poll(() => held.size, { timeout: 5000 }).toBeLessThanOrEqual(CONNECTIONS.crowded)
  await carriesOn()
})
