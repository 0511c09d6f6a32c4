import { rmSync, statSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { pino } from 'pino'
import { expect, onTestFinished } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { tempFolder } from '../../e2e/testing/server.ts'
import { health } from '../../shared/api/alley.ts'
import { SERVER } from '../access/caller.ts'
import { loadHouse } from '../alley/house.ts'
import { loadLanes } from '../lanes/lanes.ts'
import { databaseFile, openFolder } from './folder.ts'
import { lockOutside, queryOutside } from './testing/outside.ts'

const ballsIn = (file) => queryOutside(file, "SELECT count(*) AS balls FROM Event WHERE type = 'rolled'")[0].balls

async function lanesInThisProcess() {
  const [folder, log] = [tempFolder(), pino({ level: 'silent' })]
  const database = await openFolder(folder, log)
  onTestFinished(() => database.close().then(() => rmSync(folder, { recursive: true })))
  return { database, lanes: await loadLanes(database, await loadHouse(database, log), log) }
}

test('no acknowledged ball is lost after another program has locked the file', async ({ alley }) => {
  const { desk, guest, server } = alley
  await desk.open(1, ['Ann', 'Bo'])
  const screen = await guest.watch(1)
  const unlock = await lockOutside(databaseFile(server.data))
  const refused = await desk.tryCommand(1, { id: 'again', type: 'roll', pins: 1 })
  expect(refused).toMatchObject({
    status: 503,
    body: { error: { message: expect.stringContaining('another program') } },
  })
  expect([(await guest.attempt(health)).status, screen.patches]).toEqual([503, []])
  await unlock()
  await desk.command(1, { id: 'again', type: 'roll', pins: 1 })
  await desk.bowl(1, '1 '.repeat(29))
  expect((await guest.attempt(health)).status).toBe(200)
  await server.kill()
  expect(ballsIn(databaseFile(server.data))).toBe(30)
})

test('no acknowledged ball is lost beside a transaction that rolls back', async () => {
  const { database, lanes } = await lanesInThisProcess()
  await lanes.perform(SERVER, [{ type: 'open', lane: 1, bowlers: [{ name: 'Ann' }] }])
  const doomed = database.write(async (db) => {
    await db.bowler.create({ data: { name: 'Never' } })
    await setTimeout(100)
    throw new Error('Changed its mind')
  })
  const balls = [1, 2, 3].map((pins) => lanes.perform(SERVER, [{ type: 'roll', lane: 1, pins }]))
  await expect(doomed).rejects.toThrow('Changed its mind')
  await Promise.all(balls)
  expect([ballsIn(database.file), queryOutside(database.file, 'SELECT name FROM Bowler')]).toEqual([
    3,
    [{ name: 'Ann' }],
  ])
})

test('a commit takes every kind of value, and is read at once, before a transaction and after it', async () => {
  const { database } = await lanesInThisProcess()
  const sql = 'INSERT INTO Bowler (id, name, onFile, mergedInto) VALUES (?, ?, ?, ?)'
  const add = (...values) => database.readAndCommit((_db, commit) => commit([{ sql, values }]))
  const all = () => database.read((db) => db.bowler.findMany({ omit: { forgotten: true } }))
  await add(1, 'Zoë', true, null)
  expect(await all()).toEqual([{ id: 1, name: 'Zoë', onFile: true, mergedInto: null }])
  await database.write((db) => db.bowler.deleteMany())
  await add(1, 'Bo', false, 1)
  await expect(add(1, 'Twice', false, null)).rejects.toThrow('UNIQUE')
  await add(2, 'Cy', false, null)
  expect((await all()).map(({ name }) => name)).toEqual(['Bo', 'Cy'])
  expect(queryOutside(database.file, 'SELECT name FROM Bowler')).toEqual([{ name: 'Bo' }, { name: 'Cy' }])
})

test('commands sent together are accepted whole or not at all', async () => {
  const { database, lanes } = await lanesInThisProcess()
  const open = (lane) => ({ type: 'open', lane, bowlers: [{ name: `Bowler on ${lane}` }] })
  const [alone, group] = [lanes.perform(SERVER, [open(3)]), lanes.perform(SERVER, [1, 2, 3].map(open))]
  await expect(group).rejects.toThrow('Lane 3 is in use')
  await alone
  expect([lanes.lane(1).seq, queryOutside(database.file, 'SELECT name FROM Bowler')]).toEqual([
    0,
    [{ name: 'Bowler on 3' }],
  ])
})

test('the log holds no names', async ({ alley: { desk, server } }) => {
  const party = await desk.open(1, ['Quentin'], { title: 'Quentin turns nine' })
  await desk.command(1, { type: 'add', bowler: { name: 'Quentina' } })
  await desk.command(1, { type: 'rename', bowler: party.up.bowler, name: 'Quentin Q' })
  const rows = queryOutside(databaseFile(server.data), 'SELECT * FROM Event')
  expect([rows.length, JSON.stringify(rows).includes('Quentin')]).toEqual([3, false])
})

test('the write-ahead log is moved between balls, before SQLite would do it inside one', async () => {
  const { database, lanes } = await lanesInThisProcess()
  const bowlers = Array.from({ length: 20 }, () => ({ name: 'Ann' }))
  for (const lane of [1, 2, 3]) {
    await lanes.perform(SERVER, [{ type: 'open', lane, bowlers }])
    for (let ball = 0; ball < 400; ball++) await lanes.perform(SERVER, [{ type: 'roll', lane, pins: 1 }])
  }
  expect(statSync(`${database.file}-wal`).size / 4096).toBeLessThan(1000)
})
