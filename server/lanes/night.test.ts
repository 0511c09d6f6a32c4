import fc from 'fast-check'
import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { listEvents } from '../../shared/api/lanes.ts'
import { replay } from '../../shared/lane/evolve.ts'
import { intentFrom, nights } from '../../shared/lane/testing/night.ts'
import { viewOf } from '../../shared/lane/view.ts'

const LANES = [1, 2, 3]

/** Each lane's view, made from nothing but the logs that the API gives. A party's events are ordered by command. */
async function replayed(desk) {
  const logs = await Promise.all(LANES.map(async (lane) => (await desk.call(listEvents, { lane, limit: 1000 })).events))
  const events = logs.flat().sort((a, b) => Number(a.command) - Number(b.command))
  const parties = [...new Set(events.map(({ party }) => party))].map((id) =>
    replay(events.filter(({ party }) => party === id)),
  )
  const { epoch } = await desk.view(1)
  return LANES.map((number, index) => {
    const party = parties.find(({ lane, closedAt }) => lane === number && closedAt === null) ?? null
    return viewOf({ number, seq: logs[index].length, epoch, party })
  })
}

test.for([1, 2])('random night %i, with restarts: every watcher ends on the replayed log', async (seed, { alley }) => {
  const { desk, guest, server } = alley
  const screens = await Promise.all(LANES.map(guest.watch))
  const socket = await desk.connect()
  const [night] = fc.sample(nights(900), { seed, numRuns: 1 })
  for (const [index, dice] of night.entries()) {
    if (index % 300 === 299) await server.restart()
    const views = await Promise.all(LANES.map((lane) => socket.emitWithAck('lane:watch', lane)))
    const reply = await socket.emitWithAck('lane:command', { id: String(index), ...intentFrom(dice, views) })
    expect(reply.error?.code).not.toBe('INTERNAL')
  }
  const truth = await replayed(desk)
  await expect.poll(() => screens.map(({ view }) => view)).toEqual(truth)
})
