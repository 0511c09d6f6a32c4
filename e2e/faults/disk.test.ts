import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { databaseFile } from '../../server/store/folder.ts'
import { lockOutside } from '../../server/store/testing/outside.ts'
import { alleyTopic, changeAlley, health } from '../../shared/api/alley.ts'
import { openAlley } from '../testing/alley.ts'
import { scratchFolder, test } from '../testing/fixtures.ts'
import { fillDisk, freeDisk, isLinux } from './disk.ts'
import { expectNothingLost, startHouse } from './house.ts'

const healthOf = ({ guest }) => guest.attempt(health).then(({ status }) => status)

/** The server under strace, which follows it from outside so that the process is still the server's own. */
async function tracedAlley(...flags) {
  const trace = join(scratchFolder(), 'trace')
  const alley = await openAlley({ under: ['strace', '-D', '-y', '-s', '200', '-o', trace, ...flags] })
  onTestFinished(alley.close)
  return { alley, calls: () => readFileSync(trace, 'utf8').split('\n') }
}

test.runIf(isLinux)('a full disk refuses the ball, shows nothing, and recovers by itself', async ({ alley }) => {
  const { desk, guest, server } = alley
  await desk.open(1, ['Ann'])
  const [screen, status] = [await guest.watch(1), await guest.follow(alleyTopic)]
  fillDisk(server)
  expect(await desk.tryCommand(1, { id: 'ball', type: 'roll', pins: 7 })).toMatchObject({
    status: 503,
    body: { error: { code: 'NOT_SAVED', message: expect.stringContaining('disk is full') } },
  })
  await expect.poll(() => status.value.fault).toContain('disk is full')
  expect([await healthOf(alley), screen.patches, (await guest.view(1)).seq]).toEqual([503, [], 1])
  freeDisk(server)
  await expect.poll(() => healthOf(alley)).toBe(200)
  await expect.poll(() => status.value.fault).toBeNull()
  expect(await desk.command(1, { id: 'ball', type: 'roll', pins: 7 })).toEqual({ ok: true, seq: 2 })
  await server.restart()
  expect((await guest.view(1)).party.bowlers[0].frames[0].marks).toEqual(['7'])
})

test.runIf(isLinux)('a disk that fills again and again during play loses and doubles nothing', async ({ alley }) => {
  const house = startHouse(alley.server.url, alley.desk.token, 8, { restMs: 2 })
  onTestFinished(house.close)
  for (let round = 1; round <= 4; round++) {
    await expect.poll(house.commands).toBeGreaterThan(house.commands() + 300)
    fillDisk(alley.server)
    await expect.poll(() => healthOf(alley)).toBe(503)
    freeDisk(alley.server)
  }
  await house.finish()
  await expectNothingLost(house, alley)
})

test.runIf(isLinux)('commits whose sync fails lose and double nothing', async () => {
  const { alley, calls } = await tracedAlley('-e', 'trace=fsync', '-e', 'inject=fsync:error=EIO:when=60+25')
  const house = startHouse(alley.server.url, alley.desk.token, 4)
  onTestFinished(house.close)
  await expect
    .poll(() => calls().filter((call) => call.includes('INJECTED')).length, { timeout: 60_000 })
    .toBeGreaterThan(8)
  await house.finish()
  await expectNothingLost(house, alley)
})

test.runIf(isLinux)('each ball is synced before it is shown or acknowledged, also on a new connection', async () => {
  const { alley, calls } = await tracedAlley('-e', 'trace=fsync,fdatasync,pwrite64,write,writev')
  const { desk, server } = alley
  await desk.open(1, ['Ann', 'Bo', 'Cy'])
  const { socket } = await desk.watch(1)
  const bowlTen = async () => {
    for (let ball = 0; ball < 10; ball++)
      await socket.emitWithAck('lane:command', { type: 'roll', id: crypto.randomUUID(), lane: 1, pins: 1 })
  }
  await bowlTen()
  // Prisma takes a new connection after a transaction, and so does the server after an error.
  await desk.call(changeAlley, { name: 'Maple Lanes' })
  await bowlTen()
  const unlock = await lockOutside(databaseFile(server.data))
  await desk.tryCommand(1, { type: 'roll', pins: 1 })
  await unlock()
  await bowlTen()

  const letterFor = (call) => {
    if (/^pwrite64\(\d+<.*-wal>/.test(call)) return 'w'
    if (/^f(data)?sync\(\d+<.*-wal>\) += 0/.test(call)) return 'S'
    return call.includes('lane:patch') ? '!' : ''
  }
  const story = () => calls().map(letterFor).join('')
  await expect.poll(() => story().match(/!/g).length).toBe(30)
  expect(story().match(/wS+!/g).length).toBe(30)
})
