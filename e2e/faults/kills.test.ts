import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { between, seeded } from '../../server/demo/simulator.ts'
import { databaseFile } from '../../server/store/folder.ts'
import { queryOutside } from '../../server/store/testing/outside.ts'
import { openAlley } from '../testing/alley.ts'
import { expectNothingLost, isLong, startHouse } from './house.ts'

const KILLS = isLong ? 200 : 5

async function fullHouse() {
  const alley = await openAlley({ lanes: 48 })
  const house = startHouse(alley.server.url, alley.desk.token, 48, { restMs: isLong ? 20 : 5 })
  onTestFinished(() => [house.close(), alley.close()].at(-1))
  const underWay = async () => {
    const before = house.commands()
    await expect.poll(house.commands, { timeout: 60_000 }).toBeGreaterThan(before + 100)
  }
  return { alley, house, underWay }
}

const seqsIn = (folder) =>
  queryOutside(databaseFile(folder), 'SELECT max(seq) AS seq FROM Event GROUP BY lane').map(({ seq }) => seq)

test(`${KILLS} kills at random moments lose nothing that was acknowledged or shown`, {
  timeout: KILLS * 60_000,
}, async () => {
  const { alley, house, underWay } = await fullHouse()
  const random = seeded(6)
  await expect.poll(() => house.lanes.every(({ acknowledged }) => acknowledged.length > 0)).toBe(true)
  for (let kill = 0; kill < KILLS; kill++) {
    await underWay()
    await setTimeout(between(random, 0, 600))
    await alley.server.kill()
    // Every other time the server, and not the outside reader, is the first to meet the file.
    if (kill % 2 === 0) {
      const seqs = seqsIn(alley.server.data)
      const behind = house.lanes.filter(
        ({ number, acknowledged, overhead }) =>
          seqs[number - 1] < Math.max(acknowledged.length, overhead.view()?.seq ?? 0),
      )
      expect(behind.map(({ number }) => number)).toEqual([])
    }
    await alley.server.start()
  }
  await house.finish()
  await expectNothingLost(house, alley)
  if (isLong) console.log(`${KILLS} kills, ${house.commands()} commands, none lost or doubled`)
})

test('SIGTERM answers what is in flight, so the file holds just what was acknowledged', async () => {
  const { alley, house, underWay } = await fullHouse()
  await underWay()
  await expect.poll(() => house.lanes.every(({ acknowledged }) => acknowledged.length > 0)).toBe(true)
  expect(await alley.server.kill('SIGTERM')).toBe(0)
  const seqs = seqsIn(alley.server.data)
  await expect.poll(() => house.lanes.map(({ acknowledged }) => acknowledged.length)).toEqual(seqs)
  await alley.server.start()
  await house.finish()
})
