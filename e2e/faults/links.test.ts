import { expect, onTestFinished } from 'vitest'
import { seeded } from '../../server/demo/simulator.ts'
import { test } from '../testing/fixtures.ts'
import { expectNothingLost, isLong, startHouse } from './house.ts'
import { badLinks } from './proxy.ts'

const COMMANDS = isLong ? 20_000 : 1200

test('links that drop, stall and repeat leave every screen equal to the log', { timeout: 1_800_000 }, async ({
  alley,
}) => {
  const links = await badLinks(alley.server.port, seeded(3))
  const house = startHouse(links.url, alley.desk.token, 8)
  onTestFinished(() => [house.close(), links.close()])
  await expect.poll(house.commands, { timeout: 1_500_000 }).toBeGreaterThan(COMMANDS)
  links.mend()
  await house.finish()
  await expectNothingLost(house, alley)
  expect(Math.min(...Object.values(links.done))).toBeGreaterThan(0)
  if (isLong) console.log(`${house.commands()} commands through`, links.done)
})
