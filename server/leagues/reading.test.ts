import { expect, test } from 'vitest'
import { getStandings } from '../../shared/api/league-reports.ts'
import { GUEST, SERVER } from '../access/caller.ts'
import { serveReports } from './reading.ts'

/** Reports whose jobs end only when the test says, so that it can see who waits for whom. */
function heldReports() {
  const running = []
  const jobs = { run: (_job, asked) => new Promise((finish) => running.push({ ...asked, finish })) }
  const reading = serveReports({ jobs })
  const { handle } = reading.route(getStandings, { name: 'getStandings' })
  const ask = (caller, week) =>
    new Promise((resolve) => {
      const response = { type: () => ({ send: (answer) => resolve(String(answer)) }) }
      handle({ league: 1, week }, { caller, response }).catch(({ status }) => resolve(status))
    })
  return { running, reading, ask }
}

test('guests take one thread between them, the desk goes ahead, and a crowd is turned away', async () => {
  const { running, ask } = heldReports()
  const answers = Array.from({ length: 60 }, (_, week) => ask(GUEST, week))
  expect(await answers.at(-1)).toBe(429)
  const desk = ask(SERVER, 1)
  await expect.poll(() => running.map(({ reader }) => reader.role).sort()).toEqual(['desk', 'guest'])
  running.find(({ reader }) => reader.role === 'desk').finish('standings')
  expect(await desk).toBe('standings')
})

test('guests who ask the same share one answer, until the books change', async () => {
  const { running, reading, ask } = heldReports()
  const early = Array.from({ length: 200 }, () => ask(GUEST, 1))
  reading.outdate()
  const late = ask(GUEST, 1)
  for (const [index, answer] of ['before', 'after'].entries()) {
    await expect.poll(() => running.length).toBe(index + 1)
    running[index].finish(answer)
  }
  expect([new Set(await Promise.all(early)), await late]).toEqual([new Set(['before']), 'after'])
})
