import { visit as bowl, enrol, GAME_90, GAME_187, importFile } from '../../server/history/testing/games.ts'
import { enterOn, press } from './buttons.ts'
import { expect, seriousFindings, test } from './fixtures.ts'

const stat = (page, title) => page.locator('.stat').filter({ has: page.getByText(title, { exact: true }) })

test("a bowler's page gives their numbers, and what each rests on", async ({ alley, visit }) => {
  const ann = await enrol(alley, 'Ann Lee')
  await importFile(alley, 'old.csv', 'Bowler,Date,Game 1,Game 2', 'Ann Lee,2020-01-15,100,113')
  await bowl(alley, ann, [GAME_187])
  await alley.desk.command(2, { type: 'open', bowlers: [ann] })
  await alley.desk.command(2, { type: 'roll', standing: [7, 10] })
  await alley.desk.bowl(2, `2 ${'X '.repeat(11)}`)
  const page = await visit(`/desk/bowlers/${ann}`, { desk: true })
  await expect(stat(page, 'Average')).toHaveText(/690 pins in 4 games172/)
  await expect(stat(page, 'Strikes')).toHaveText(/16 of 24 in 2 games67%/)
  await expect(page.getByRole('listitem').filter({ has: page.getByLabel('Pins standing: 7-10') })).toContainText(
    'Made 1 of 1',
  )
  await expect(page.getByRole('list', { name: 'Awards earned' })).toContainText('Big split made × 1')
  await expect(page.getByRole('application', { name: /Average by day/ })).toBeVisible()
  expect(await seriousFindings(page)).toEqual([])
  await page.getByRole('combobox', { name: 'Season' }).selectOption('2019')
  await expect(stat(page, 'Average')).toHaveText(/213 pins in 2 games106/)
  await expect(page.getByText('These games are totals')).toBeVisible()
})

test('a walk-in is put on file, merged and forgotten, by keyboard', async ({ alley, visit }) => {
  await bowl(alley, 'Mom', [GAME_90])
  const page = await visit('/desk/bowlers', { desk: true })
  const heading = page.getByRole('heading', { level: 1 })
  await expect(page.getByText('Nobody is on file yet')).toBeVisible()
  await press(page, 'Add a bowler')
  await page.keyboard.type('Rosa Diaz\n')
  await expect(page.getByText('No games in an average yet')).toBeVisible()

  await page.goBack()
  await page.getByLabel('Walk-ins too').press('Space')
  await expect(page.getByRole('list', { name: 'Bowlers' }).getByRole('link')).toHaveCount(2)
  expect(await seriousFindings(page)).toEqual([])
  await enterOn(page.getByRole('link', { name: /Mom/ }))
  await press(page, 'Put on file')
  await page.getByLabel('Name').fill('Rosie')
  await page.keyboard.press('Enter')
  await expect(heading).toHaveText('Rosie')

  await press(page, 'Merge')
  await page.keyboard.type('diaz')
  await expect(page.getByRole('option', { name: /Rosa Diaz/ })).toBeVisible()
  await page.keyboard.press('Enter')
  expect(await seriousFindings(page)).toEqual([])
  await press(page.getByRole('dialog'), 'Merge')
  await expect(heading).toHaveText('Rosa Diaz')
  await expect(stat(page, 'Average')).toContainText('90 pins in 1 game')

  await press(page, 'Forget')
  await page.keyboard.press('Space')
  await press(page, 'Forget for good')
  await expect(heading).toHaveText(/Former bowler/)
  await expect(page.locator('body')).not.toContainText(/Rosa|Rosie/)
})
