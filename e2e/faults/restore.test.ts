import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { backupsFolder, databaseFile } from '../../server/store/folder.ts'
import { queryOutside } from '../../server/store/testing/outside.ts'
import { changePassword, login, whoAmI } from '../../shared/api/access.ts'
import { listBackups } from '../../shared/api/backups.ts'
import { forgetBowler } from '../../shared/api/bowlers.ts'
import { revokeScreen } from '../../shared/api/screens.ts'
import { openAlley } from '../testing/alley.ts'
import { scratchFolder, test } from '../testing/fixtures.ts'
import { pairConsole } from '../testing/screens.ts'
import { PASSWORD, pinfall } from '../testing/server.ts'

const rolesOf = (...clients) => Promise.all(clients.map(async (client) => (await client.call(whoAmI)).role))

const restore = (backup, { data }) => pinfall(['restore', backup, '--data', data])

/** A backup; and after it one more ball, a revoked tablet, a new one, a new password and a forgotten bowler. */
async function eventfulAlley(alley) {
  const { desk, server } = alley
  const revoked = await pairConsole(alley, [1])
  await desk.open(1, ['Ann'])
  await desk.bowl(1, 'X')
  const { bowlers } = await desk.open(2, ['Quentin'])
  await desk.command(2, { type: 'close' })
  const backup = join(scratchFolder(), 'backup.db')
  pinfall(['backup', backup, '--data', server.data])
  await desk.bowl(1, '7')
  await desk.call(revokeScreen, { id: revoked.id })
  await desk.call(changePassword, { current: PASSWORD, password: 'a new password' })
  await desk.call(forgetBowler, { bowler: bowlers[0].id })
  await expect.poll(async () => (await desk.call(listBackups)).backups.length).toBe(1)
  await desk.open(3, ['Cy'])
  return { backup, revoked, tablet: await pairConsole(alley, [1]), phone: await pairConsole(alley, [3], 'phone') }
}

async function expectNothingCameBack({ guest, server }) {
  const tries = [PASSWORD, 'a new password'].map(async (password) => (await guest.attempt(login, { password })).status)
  expect(await Promise.all(tries)).toEqual([401, 200])
  await server.kill('SIGTERM')
  expect(readFileSync(databaseFile(server.data), 'latin1').match(/Ann|Quentin/g)).not.toContain('Quentin')
}

test('open screens show the restored truth, and no revoked key or forgotten name comes back', async ({ alley }) => {
  const { desk, guest, server } = alley
  const { backup, revoked, tablet, phone } = await eventfulAlley(alley)
  const screen = await guest.watch(1)
  const { epoch } = screen.view
  await server.kill()
  expect(restore(backup, server)).toMatchObject({ status: 0, stderr: '' })
  const kept = readdirSync(backupsFolder(server.data)).find((name) => /^before-restore.*db$/.test(name))
  expect(queryOutside(join(backupsFolder(server.data), kept), 'SELECT max(seq) AS seq FROM Event')).toEqual([
    { seq: 3 },
  ])
  await server.start()
  await expect.poll(() => screen.view?.seq).toBe(2)
  expect((await tablet.tryCommand(1, { type: 'roll', pins: 2, epoch })).body.error.code).toBe('STALE')
  expect(await rolesOf(desk, tablet, revoked, phone)).toEqual(['desk', 'scorekeeper', 'guest', 'guest'])
  await expectNothingCameBack(alley)
})

test('over a ruined database every key ends, and later backups say who is forgotten', async ({ alley }) => {
  const { desk, guest, server } = alley
  const { backup, revoked, tablet } = await eventfulAlley(alley)
  await server.kill('SIGTERM')
  writeFileSync(databaseFile(server.data), 'x'.repeat(10_000))
  expect(restore(backup, server)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('pair the screens again'),
  })
  await server.start()
  expect([(await guest.view(1)).seq, await rolesOf(desk, tablet, revoked)]).toEqual([2, ['guest', 'guest', 'guest']])
  await expectNothingCameBack(alley)
})

test("another alley's forgetting touches nobody in the backup", async ({ alley }) => {
  await eventfulAlley(alley)
  const other = await openAlley()
  onTestFinished(other.close)
  await other.desk.open(1, ['Di', 'Ed', 'Flo'])
  const backup = join(scratchFolder(), 'other.db')
  pinfall(['backup', backup, '--data', other.server.data])
  await alley.server.kill()
  restore(backup, alley.server)
  await alley.server.start()
  expect((await alley.guest.view(1)).party.bowlers.map(({ name }) => name)).toEqual(['Di', 'Ed', 'Flo'])
})

test('a file that is no sound backup is refused, and nothing changes', async ({ alley: { desk, server } }) => {
  await desk.open(1, ['Ann'])
  await server.kill('SIGTERM')
  const sound = readFileSync(databaseFile(server.data))
  const file = join(scratchFolder(), 'backup.db')
  expect(restore(file, server)).toMatchObject({ status: 1, stderr: expect.stringContaining('no file') })
  const cases = [
    ['', 'not a Pinfall database'],
    ['Week,Bowler\n'.repeat(99), 'damaged'],
    [sound.subarray(0, 20_000), 'damaged'],
    [Buffer.from(sound).fill(7, sound.length - 4096), 'damaged'],
  ]
  for (const [bytes, words] of cases) {
    writeFileSync(file, bytes)
    expect(restore(file, server)).toMatchObject({ status: 1, stderr: expect.stringContaining(words) })
  }
  expect([readFileSync(databaseFile(server.data)).equals(sound), readdirSync(backupsFolder(server.data))]).toEqual([
    true,
    [],
  ])
})
