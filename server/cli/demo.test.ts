import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, rmSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { clientOf } from '../../e2e/testing/client.ts'
import { PINFALL, tempFolder } from '../../e2e/testing/server.ts'
import { login } from '../../shared/api/access.ts'
import { getFloor } from '../../shared/api/floor.ts'
import { listLanes } from '../../shared/api/lanes.ts'
import { listLeagues } from '../../shared/api/leagues.ts'
import { listNights } from '../../shared/api/night.ts'

/** Starts the demo with a temporary directory of its own. */
function startDemo(port = 0) {
  const temp = tempFolder()
  const env = { ...process.env, TMPDIR: temp, TEMP: temp }
  const child = spawn(process.execPath, [PINFALL, 'demo', '--host', '127.0.0.1', '--port', String(port)], { env })
  const demo = { child, out: '', errors: '', exit: once(child, 'close'), left: () => readdirSync(temp) }
  child.stdout.on('data', (text) => (demo.out += text))
  child.stderr.on('data', (text) => (demo.errors += text))
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await demo.exit
    rmSync(temp, { recursive: true })
  })
  return demo
}

test('the demo has a league night and open play under way, and leaves nothing behind', async () => {
  const demo = startDemo()
  await expect.poll(() => demo.out + demo.errors, { timeout: 90_000 }).toContain('Ctrl+C')
  const server = { url: /http:\/\/127\.0\.0\.1:\d+/.exec(demo.out)[0] }
  const guest = clientOf(server)
  const desk = clientOf(server, (await guest.call(login, { password: /password +(\w+)/.exec(demo.out)[1] })).token)

  expect((await guest.call(listLeagues)).leagues.map(({ closed }) => closed)).toEqual([false, true])
  const [night] = (await desk.call(listNights)).nights
  expect(night.week.number).toBe(8)
  expect(night.matches.map(({ teams }) => teams.map(({ party }) => party.lane).sort())).toEqual([
    [1, 2],
    [3, 4],
    [5, 6],
  ])
  expect(await desk.call(getFloor)).toMatchObject({ outages: [{ lane: 14 }], holds: [{}, {}], waiting: [{}, {}] })
  const lanes = await guest.call(listLanes)
  expect(lanes.filter(({ party }) => party?.bowlers.some(({ total }) => total > 0))).toHaveLength(13)
  await expect.poll(async () => (await guest.view(1)).seq, { timeout: 30_000 }).toBeGreaterThan(lanes[0].seq)

  const second = startDemo(Number(new URL(server.url).port))
  expect([(await second.exit)[0], second.errors, second.left()]).toEqual([1, expect.stringMatching(/is in use/), []])

  demo.child.kill('SIGINT')
  demo.child.kill('SIGINT')
  expect([(await demo.exit)[0], demo.errors, demo.left()]).toEqual([0, '', []])
})

test('a demo that is stopped while it starts leaves nothing behind', async () => {
  const demo = startDemo()
  await expect.poll(demo.left, { interval: 10 }).toHaveLength(1)
  demo.child.kill('SIGTERM')
  expect([(await demo.exit)[0], demo.errors, demo.left()]).toEqual([0, '', []])
})
