import { mkdirSync } from 'node:fs'
import { MINUTE } from '../../shared/time.ts'
import { wrongClock } from '../faults/clock.ts'
import { enterOn, press } from './buttons.ts'
import { expect, seriousFindings, test as withAlley } from './fixtures.ts'
import { expectSaved, keyIn, openConsole } from './scorekeeper.ts'

const test = withAlley.extend({
  clock: async ({ browserName: _ }, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true })
    await use(wrongClock(outputDir))
  },
  alleyOptions: ({ clock }, use) => use({ env: clock.env }),
})

test('a lane whose time is up shows as overdue, still takes balls, and is extended', async ({
  alley,
  clock,
  visit,
}) => {
  await alley.desk.open(1, ['Ann'], { minutes: 30 })
  const desk = await visit('/desk', { desk: true })
  const tile = desk.locator('.tile').first()
  await expect(tile).toContainText('In play')
  clock.setOffBy(31 * MINUTE)
  await expect(tile).toContainText('Overdue')
  expect(await seriousFindings(desk)).toEqual([])

  const phone = await openConsole({ alley, visit })
  await expect(phone.getByText('Time is up')).toBeVisible()
  await keyIn(phone, 'X')
  await expectSaved(alley, ['X'])

  await tile.click()
  await press(desk, 'Extend')
  await enterOn(desk.getByLabel('Minutes to add'))
  await expect(tile).toContainText('In play')
  await expect(phone.getByText(/^(29|30|31) min left$/)).toBeVisible()
})
