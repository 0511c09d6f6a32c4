import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { databaseFile } from '../../server/store/folder.ts'
import { queryOutside } from '../../server/store/testing/outside.ts'
import { makeBackup } from '../../shared/api/backups.ts'
import { scratchFolder, test } from '../testing/fixtures.ts'
import { pinfall, startServer } from '../testing/server.ts'

const serve = (data, port = 0) =>
  pinfall(['serve', '--host', '127.0.0.1', '--port', String(port), '--data', data], { timeout: 60_000 })

const refusal = (words) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${words}[^\\n]*\\n$`)),
})

test('a damaged database, or one from a newer version, stops the start and is left as it is', async ({ alley }) => {
  const { desk, server } = alley
  await desk.open(1, ['Ann'])
  await desk.call(makeBackup)
  await server.kill('SIGTERM')
  const sound = readFileSync(databaseFile(server.data))
  queryOutside(databaseFile(server.data), "INSERT INTO _Migration VALUES ('9999_later')")
  const cases = [
    [readFileSync(databaseFile(server.data)), 'newer Pinfall. Install that version'],
    [Buffer.from(sound).fill('x', 0, 100), 'is damaged.*pinfall restore'],
    [Buffer.from(sound).fill('x', sound.length - 8192), 'is damaged.*pinfall restore'],
    [sound.subarray(0, sound.length / 2), 'is damaged.*pinfall restore'],
    [Buffer.alloc(0), 'missing or empty.*pinfall restore'],
  ]
  for (const [bytes, words] of cases) {
    writeFileSync(databaseFile(server.data), bytes)
    expect(serve(server.data)).toMatchObject(refusal(words))
    expect(readFileSync(databaseFile(server.data)).equals(bytes)).toBe(true)
  }
})

test("another program's database is left as it is", () => {
  const file = databaseFile(scratchFolder())
  queryOutside(file, 'CREATE TABLE recipes (name)')
  const bytes = readFileSync(file)
  expect(serve(join(file, '..'))).toMatchObject(refusal('not a Pinfall database'))
  expect(readFileSync(file).equals(bytes)).toBe(true)
})

test('a port or a data folder in use stops the start, and the first server plays on', async ({ alley }) => {
  const { desk, server } = alley
  expect(serve(scratchFolder(), server.port)).toMatchObject(refusal('is in use.*--port'))
  expect(serve(server.data)).toMatchObject(refusal('already running.*--data'))
  for (const call of [['password'], ['verify', '--rebuild'], ['restore', databaseFile(server.data)]])
    expect(pinfall([...call, '--data', server.data])).toMatchObject(refusal('already running'))
  expect((await desk.open(1, ['Ann'])).game).toBe(1)
})

test.runIf(process.platform !== 'win32')('the data folder is private to its owner', async () => {
  const data = join(scratchFolder(), 'made-by-hand')
  mkdirSync(data, { mode: 0o755 })
  const server = await startServer({ data })
  const paths = [data, ...readdirSync(data, { recursive: true }).map((name) => join(data, name))]
  const open = paths.filter((path) => statSync(path).mode & 0o077)
  await server.kill()
  expect([paths.length > 4, open]).toEqual([true, []])
})
