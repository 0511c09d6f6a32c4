import { expect, onTestFinished, test } from 'vitest'
import { listEvents } from '../../shared/api/lanes.ts'
import { DAY, HOUR } from '../../shared/time.ts'
import { openAlley } from '../testing/alley.ts'
import { scratchFolder } from '../testing/fixtures.ts'
import { wrongClock } from './clock.ts'
import { expectNothingLost, startHouse } from './house.ts'

test('a clock that jumps reorders nothing', async () => {
  const clock = wrongClock(scratchFolder())
  const alley = await openAlley({ env: clock.env })
  const house = startHouse(alley.server.url, alley.desk.token, 4, { restMs: 2 })
  onTestFinished(() => [house.close(), alley.close()].at(-1))
  for (const offset of [0, -HOUR, 3 * DAY, -9000 * DAY, HOUR]) {
    clock.setOffBy(offset)
    if (offset < -DAY) await alley.server.restart()
    const before = house.lanes[0].acknowledged.length
    await expect.poll(() => house.lanes[0].acknowledged.length).toBeGreaterThan(before + 60)
  }
  await house.finish()
  const times = (await alley.desk.call(listEvents, { lane: 1 })).events.map(({ time }) => time)
  expect(times).not.toEqual(times.toSorted((a, b) => a - b))
  await expectNothingLost(house, alley)
})
