import { rmSync } from 'node:fs'
import { pino } from 'pino'
import { expect, onTestFinished, test, vi } from 'vitest'
import { clientOf } from '../../e2e/testing/client.ts'
import { PASSWORD, tempFolder } from '../../e2e/testing/server.ts'
import { login } from '../../shared/api/access.ts'
import { eventually, startNight } from './testing/night.ts'

test('an ordinary ball moves the points without a reading of the books', async () => {
  // The built server runs in this process, so that its calls can be counted.
  const { startServer } = await import(new URL('../../dist/server/server.js', import.meta.url).href)
  const data = tempFolder()
  const server = await startServer({ data, host: '127.0.0.1', port: 0, password: PASSWORD }, pino({ level: 'error' }))
  const address = { url: `http://127.0.0.1:${server.port}` }
  const guest = clientOf(address)
  const desk = clientOf(address, (await guest.call(login, { password: PASSWORD })).token)
  onTestFinished(async () => {
    guest.disconnect()
    await server.stop()
    rmSync(data, { recursive: true })
  })
  const { night, send, points } = await startNight({ desk, guest })
  const [match] = (await night()).matches
  await send({ matches: [{ match: match.id, lane: 1 }] })
  const jobs = vi.spyOn(server.services.jobs, 'run')
  const readings = () => jobs.mock.calls.filter(([job]) => job.name === 'readMatchesInPlay').length
  await desk.bowl(1, '3 3')
  const feed = await points(match)
  const before = readings()
  await desk.bowl(1, '3 3 '.repeat(15))
  await eventually(() => feed.value.teams[0].games[0].scratch).toBe(96)
  expect(before).toBeGreaterThan(0)
  expect(readings()).toBe(before)
})
