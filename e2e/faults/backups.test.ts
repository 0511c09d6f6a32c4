import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { databaseFile } from '../../server/store/folder.ts'
import { queryOutside } from '../../server/store/testing/outside.ts'
import { backupsTopic, downloadBackup, listBackups, makeBackup, setSecondFolder } from '../../shared/api/backups.ts'
import { DAY } from '../../shared/time.ts'
import { openAlley } from '../testing/alley.ts'
import { scratchFolder, test } from '../testing/fixtures.ts'
import { pinfall, pinfallLater } from '../testing/server.ts'
import { wrongClock } from './clock.ts'
import { expectNothingLost, startHouse } from './house.ts'

const eventsIn = (file) => queryOutside(file, 'SELECT count(*) AS events FROM Event')[0].events

test('a backup during play holds all that was acknowledged before it', async ({ alley }) => {
  const house = startHouse(alley.server.url, alley.desk.token, 8, { restMs: 2 })
  onTestFinished(house.close)
  await expect.poll(house.commands).toBeGreaterThan(200)
  const folder = scratchFolder()
  const before = house.commands()
  await pinfallLater(['backup', databaseFile(folder), '--data', alley.server.data])
  await alley.desk.call(makeBackup)
  expect(house.commands()).toBeGreaterThan(before)
  await house.finish()
  expect(eventsIn(databaseFile(folder))).toBeGreaterThanOrEqual(before)
  expect(pinfall(['verify', '--data', folder]).status).toBe(0)
  expect(pinfall(['backup', databaseFile(folder), '--data', alley.server.data]).stderr).toContain('already there')
  await expectNothingLost(house, alley)
})

test('a night that the computer was off is made up at the next start, with a second copy', async () => {
  const clock = wrongClock(scratchFolder())
  const { desk, server, close } = await openAlley({ env: clock.env })
  onTestFinished(close)
  const second = scratchFolder()
  expect((await desk.attempt(setSecondFolder, { folder: join(second, 'unplugged') })).body.error.message).toContain(
    'not a folder',
  )
  await desk.call(setSecondFolder, { folder: second })
  await desk.open(1, ['Ann'])
  clock.setOffBy(2 * DAY)
  await server.restart()
  const shown = await desk.follow(backupsTopic)
  await expect
    .poll(() => [shown.value.backups.length, readdirSync(second).filter((name) => name.endsWith('.db')).length])
    .toEqual([2, 2])
  const [{ name }] = shown.value.backups
  const downloaded = Buffer.from(await (await desk.request(downloadBackup, { name })).arrayBuffer())
  expect([downloaded.equals(readFileSync(join(second, name))), eventsIn(join(second, name))]).toEqual([true, 1])
  expect((await desk.attempt(downloadBackup, { name: '../pinfall.db' })).status).toBe(404)
  rmSync(second, { recursive: true })
  expect((await desk.call(makeBackup)).problem).toContain(`not copied to ${second}`)
})

test('old backups go, and other files stay', async ({ alley: { desk } }) => {
  const { folder } = await desk.call(listBackups)
  const nameFor = (days) =>
    `pinfall-${new Date(Date.UTC(2020, 11, 31) - days * DAY).toISOString().replaceAll(':', '-')}.db`
  for (const name of [...Array.from({ length: 500 }, (_, days) => nameFor(days)), 'mine.db'])
    writeFileSync(join(folder, name), '')
  const { backups } = await desk.call(makeBackup)
  const lastOfMonths = ['11-30', '10-31', '09-30', '08-31', '07-31', '06-30', '05-31', '04-30', '03-31', '02-29']
  const lastDays = Array.from({ length: 13 }, (_, days) => `12-${31 - days}`)
  expect(backups.slice(1).map(({ name }) => name.slice(13, 18))).toEqual([...lastDays, ...lastOfMonths])
  expect(readdirSync(folder)).toContain('mine.db')
})

test('verify finds history that disagrees with the log, and rebuilds it', async ({ alley: { desk, server } }) => {
  for (const lane of [1, 2, 3]) {
    await desk.open(lane, ['Ann'])
    await desk.bowl(lane, 'X '.repeat(12))
  }
  await server.kill('SIGTERM')
  const sql = (statement) => queryOutside(databaseFile(server.data), statement)
  const verify = (...flags) => pinfall(['verify', '--data', server.data, ...flags])
  const right = sql('SELECT * FROM Game')
  sql('UPDATE Game SET total = 299 WHERE party = 1')
  sql('DELETE FROM Game WHERE party = 3')
  expect(verify()).toMatchObject({ status: 1, stderr: expect.stringContaining('2 parties (1, 3)') })
  expect([verify('--rebuild').status, verify().status, sql('SELECT * FROM Game')]).toEqual([0, 0, right])
  sql('DELETE FROM Event WHERE party = 2 AND n = 5')
  expect(verify('--rebuild')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('party 2 cannot be replayed'),
  })
})
