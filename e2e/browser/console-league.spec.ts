import { createLeague } from '../../shared/api/leagues.ts'
import { sendNight } from '../../shared/api/night.ts'
import { button, press } from './buttons.ts'
import { expect, seriousFindings, test } from './fixtures.ts'
import { expectUp, keyIn, openConsole, rowOf } from './scorekeeper.ts'

const roster = (...names) => names.map((name) => ({ name, enteringAverage: 150 }))

test('a match starts in practice, and the console marks who is absent, late, vacant or substituted', async ({
  alley,
  visit,
}) => {
  const { id } = await alley.desk.call(createLeague, {
    name: 'Monday Mixed',
    rules: { teamSize: 3 },
    teams: [
      { name: 'Splits', bowlers: roster('Ann', 'Bo', 'Cy') },
      { name: 'Turkeys', bowlers: roster('Di', 'Flo', 'Gus') },
    ],
    substitutes: roster('Sue'),
    plan: { firstDate: '2026-09-08', weeks: 1 },
  })
  await alley.desk.call(sendNight, { league: id, week: 1 })
  const page = await openConsole({ alley, visit }, [1, 2], { size: 'tablet' })
  const [splits, turkeys] = ['Splits', 'Turkeys'].map((team) => page.getByRole('region').filter({ hasText: team }))
  async function mark(side, name, action, before = async () => {}) {
    await press(side, 'Line-up')
    await press(side, `Edit ${name}`)
    await before()
    await press(side, new RegExp(`^${action}`))
    await expect(side.getByLabel('Add a pacer')).toBeVisible()
    await press(side, 'Dismiss')
  }

  await keyIn(page, 'X')
  await expect(button(page, 'Start scoring')).toHaveCount(2)
  await mark(splits, 'Bo', 'Absent', async () => expect(await seriousFindings(page)).toEqual([]))
  await mark(splits, 'Cy', 'Absent')
  await mark(turkeys, 'Di', 'Bring in')
  await mark(turkeys, 'Flo', 'Vacant')
  await mark(turkeys, 'Gus', 'Bring in', async () => {
    await turkeys.getByLabel('Substitute', { exact: true }).selectOption('Someone new')
    await turkeys.getByLabel("Substitute's name").fill('Walt')
  })
  await expect(rowOf(splits, 'Bo').locator('.total')).toHaveText('140')
  await expect(turkeys.locator('tbody .name')).toHaveText(['Sue', 'Flo', 'Walt'])
  await expect(turkeys.locator('tbody .total')).toHaveText(['0', '120', '0'])

  await expect(turkeys.locator('.heading')).toContainText(/with hdcp/)
  for (const side of [splits, turkeys]) await press(side, 'Start scoring')
  const lanes = []
  for (const frame of [1, 2, 3]) {
    await expectUp(splits, 'Ann', frame, 1)
    lanes.push(await splits.locator('.turn dd').first().textContent())
    await press(splits, 'Strike')
  }
  expect(['121', '212']).toContain(lanes.join(''))
  await expect(page.getByText('All saved')).toBeVisible()
  await mark(splits, 'Cy', 'Late')
  await expect(rowOf(splits, 'Cy').locator('.total')).toHaveText('42')
  await press(splits, 'Strike')
  await expectUp(splits, 'Cy', 4, 1)
})
