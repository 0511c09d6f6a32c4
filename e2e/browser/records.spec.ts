import { readFileSync } from 'node:fs'
import { createBowler } from '../../shared/api/bowlers.ts'
import { LEAGUE_SHEET } from '../../shared/sheet/testing/sheets.ts'
import { expect, seriousFindings, test } from './fixtures.ts'

const choose = (page, name, text) =>
  page.getByLabel('Choose a file of scores').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) })

test('a file is questioned, reassigned, matched, imported once and taken back', async ({ alley, visit }) => {
  await alley.desk.call(createBowler, { name: 'John Smith' })
  const page = await visit('/desk/records', { desk: true })
  await choose(page, 'bad.csv', 'Bowler,Game 1,Game 2\nAnn,301,150\nBo,140,1o0')
  await expect(page.getByRole('table', { name: 'To mend in the file' }).getByRole('row')).toHaveText([
    /Row/,
    /^2B \(Game 1\)"301" is not a score/,
    /^3C \(Game 2\)"1o0" is not a score/,
  ])
  await expect(page.getByRole('button', { name: 'Import', exact: true })).toBeDisabled()
  const mended = { name: 'bad.csv', mimeType: 'text/csv', buffer: Buffer.from('Bowler,Game 1\nAnn,201') }
  await page.getByLabel('Choose the mended file').setInputFiles(mended)
  await expect(page.getByRole('button', { name: 'Import 1 game' })).toBeEnabled()
  await page.getByRole('button', { name: 'Cancel' }).click()

  const file = 'Spring scores\nWho,Date,Game 1,Game 2,Shoes\nJon Smith,3/4/24,150,161,9\n=1+1,5/4/24,120,130,7\n'
  async function review() {
    await choose(page, 'spring.csv', file)
    await page.getByLabel('Day first: 3 April 2024').check()
    await page.getByLabel('A (Who)').selectOption('Bowler')
  }
  await review()
  await page.getByLabel('Jon Smith', { exact: true }).selectOption('John Smith')
  await expect(page.getByRole('row', { name: /Jon Smith/ })).toContainText('Apr 3, 2024')
  await expect(page.getByText('Passed over 1 title row: 1; 1 column: E (Shoes).')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Import 4 games' })).toBeEnabled()
  expect(await seriousFindings(page)).toEqual([])
  await page.getByRole('button', { name: 'Import 4 games' }).click()
  await expect(page.getByText('Imported 4 games of 2 bowlers, 1 of them new.')).toBeVisible()

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Averages as CSV' }).click(),
  ])
  expect(readFileSync(await download.path(), 'utf8')).toContain('John Smith,2,311,155,161,2024-04-03')

  await review()
  await expect(page.getByText('Nothing to add: these scores came in with spring.csv.')).toBeVisible()
  await page.getByRole('button', { name: 'Cancel' }).click()
  await page.getByRole('button', { name: 'Take back spring.csv' }).click()
  await page.getByRole('button', { name: 'Take it back' }).click()
  await expect(page.getByText('Files that you import are listed here')).toBeVisible()
})

test('a sheet with teams shows its standings, and becomes a league', async ({ visit }) => {
  const page = await visit('/desk/records', { desk: true })
  await choose(page, 'Tuesday Mixed.csv', LEAGUE_SHEET)
  await page.getByRole('button', { name: 'Change the rules' }).click()
  await page.getByRole('button', { name: /^7-point/ }).click()
  await page.getByLabel('Handicap percent').fill('0')
  await page.getByRole('button', { name: 'Use these rules' }).click()
  await expect(page.getByRole('row', { name: '1. Splits 10 4' })).toBeVisible()
  const rules = Buffer.from('{"handicap": {"percent": 0}, "points": {"game": 2, "series": 0}}')
  await page
    .getByLabel('Use a rules file')
    .setInputFiles({ name: 'rules.json', mimeType: 'application/json', buffer: rules })
  await expect(page.getByRole('row', { name: '1. Splits 8 4' })).toBeVisible()
  expect(await seriousFindings(page)).toEqual([])
  await page.getByRole('button', { name: 'Import 36 games' }).click()
  await expect(page.getByRole('link', { name: 'Score sheet as Excel' })).toBeVisible()
  expect(await seriousFindings(page)).toEqual([])
  await page.getByRole('link', { name: 'Open the league' }).click()
  await expect(page.getByRole('heading', { name: /Tuesday Mixed/ }).first()).toBeVisible()
  await page.getByLabel('Week', { exact: true }).selectOption('1')
  await page.getByRole('table', { name: 'Week 1 results' }).getByRole('link', { name: 'Splits' }).click()
  const card = page.getByRole('table', { name: 'Splits, game 3' })
  await expect(card.getByRole('row', { name: /José Núñez/ }).locator('.total')).toHaveText('187')
  await expect(card.getByRole('button')).toHaveCount(0)
})
