import { startLeague } from '../../server/leagues/testing/league.ts'
import { createBowler } from '../../shared/api/bowlers.ts'
import { getLeague } from '../../shared/api/leagues.ts'
import { button } from './buttons.ts'
import { expect, seriousFindings, test } from './fixtures.ts'
import { afterWeekOne, agree, PLAN, standingsOn, tab } from './league-pages.ts'

test('rules, rulings, the schedule and the teams change in mid-season', async ({ alley, visit }) => {
  const league = await afterWeekOne(alley)
  const page = await visit('/desk/leagues/1/rules', { desk: true })
  await page.getByRole('button', { name: /^7-point/ }).click()
  await button(page, 'Save the rules').click()
  await page.getByLabel('From', { exact: true }).selectOption('3')
  await button(page, 'Change the rules').click()
  await expect(page.getByText('From week 3. Team game: 2')).toBeVisible()
  expect((await league.read()).ruleChanges).toEqual([{ week: 3, rules: { points: { game: 2 } } }])

  await tab(page, 'Rulings').click()
  await button(page, 'Rule on points').click()
  await page.getByLabel('Points lost').fill('2')
  await page.getByLabel('Grounds').fill('Ineligible bowler')
  await button(page, 'See what changes').click()
  await agree(page, 'Splits: points won in week 1 from 2 to 0')
  await button(page, 'Take back').click()
  await agree(page, 'Splits: points won in week 1 from 0 to 2')

  await tab(page, 'Schedule').click()
  await button(page, 'Edit week 2').click()
  await page.getByLabel('Match 1, first team').selectOption('1')
  await page.getByLabel('Match 1, second team').selectOption('4')
  await button(page, 'Save the week').click()
  await expect(page.getByRole('table', { name: 'Week 2' })).toContainText('Splits v Washouts')
  await button(page, 'Edit week 3').click()
  await button(page, 'No bowling on this date').click()
  await agree(page, '2026-09-29')
  await button(page, 'Add a week').click()
  await page.getByLabel('Position round', { exact: true }).check()
  await button(page, 'Save the week').click()
  await expect(page.getByRole('table', { name: 'Week 5 · Oct 13' })).toContainText('3–4Places 3 and 4')

  await tab(page, 'Teams').click()
  await button(page, 'Edit Washouts').click()
  await page.getByLabel('Withdrawn').selectOption('2')
  await button(page, 'Save').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await tab(page, 'Schedule').click()
  await expect(page.getByRole('table', { name: 'Week 2' })).toContainText('Splits v Bye')
})

test('a season starts from carried figures, is closed, and rolls over', async ({ alley, visit }) => {
  await startLeague(alley, { plan: { ...PLAN, firstWeek: 4 } })
  const page = await visit('/desk/leagues/1/teams', { desk: true })
  await button(page, 'Edit Splits').click()
  await page.getByLabel('Ann: pins so far').fill('1347')
  await page.getByLabel('Ann: games so far').fill('9')
  await page.getByLabel('Points won').fill('4.5')
  await page.getByLabel('Points lost').fill('1.5')
  await button(page, 'Save').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await tab(page, 'Standings').click()
  await expect.poll(() => standingsOn(page)).toMatchObject({ Splits: '4½-1½' })

  await tab(page, 'Settings').click()
  await button(page, 'Close the season').click()
  await expect(tab(page, 'Teams')).toHaveCount(0)
  await button(page, 'Start the next season').click()
  await page.getByLabel('First night').fill('2027-09-07')
  await button(page, 'Sep 14').click()
  await button(page, 'Start the season').click()
  await expect(page.getByRole('table', { name: 'Splits' })).toContainText('Ann149')
  const next = await alley.desk.call(getLeague, { league: 2 })
  expect(next.weeks.slice(0, 2).map(({ date }) => date)).toEqual(['2027-09-07', '2027-09-21'])

  await page.getByRole('combobox', { name: 'Season' }).selectOption('1')
  await tab(page, 'Settings').click()
  await button(page, 'Reopen the season').click()
  await expect(tab(page, 'Teams')).toBeVisible()
})

test('an average is ruled, the rest of the schedule drawn again, and an unbowled season deleted', async ({
  alley,
  visit,
}) => {
  const league = await afterWeekOne(alley)
  const page = await visit('/desk/leagues/1/rulings', { desk: true })
  await button(page, 'Rule on an average').click()
  await page.getByLabel('Bowler').selectOption({ label: 'Ann' })
  await page.getByLabel('Average', { exact: true }).fill('200')
  await page.getByLabel('From', { exact: true }).selectOption('1')
  await page.getByLabel('Grounds').fill('Book average from another house')
  await button(page, 'See what changes').click()
  await agree(page, 'Ann: handicap in week 1 from 63 to 18')
  await tab(page, 'Averages').click()
  await expect(page.getByTitle('Ann: average')).toHaveText('r200')

  await tab(page, 'Schedule').click()
  await button(page, 'Draw it again').click()
  await page.getByLabel('Starts at week').fill('1')
  await button(page, 'Draw it').click()
  await expect(page.getByRole('alert')).toContainText('Week 1 has begun')
  await page.getByLabel('Starts at week').fill('2')
  await page.getByLabel('Weeks to bowl').fill('5')
  await page.getByLabel('First lane').fill('5')
  await button(page, 'Draw it').click()
  await expect(page.getByRole('table', { name: 'Week 6 · Oct 13' })).toContainText('7–8')
  await expect(page.getByRole('table', { name: 'Week 1' })).toContainText('1–2')
  expect(await league.won(1)).toBe(2)

  await tab(page, 'Settings').click()
  await expect(button(page, 'Start the next season')).toBeVisible()
  await expect(button(page, 'Delete')).toHaveCount(0)
  await startLeague(alley, { name: 'False Start' })
  await page.goto('/desk/leagues/2/settings')
  await button(page, 'Delete').click()
  await button(page, 'Delete it').click()
  await expect(page.locator('.league-tile')).toHaveText([/^Tuesday Doubles/])
})

test('a name typed on a roster is the bowler on file, and is asked about when in doubt', async ({ alley, visit }) => {
  const league = await startLeague(alley)
  const [rosa, pat] = [
    await alley.desk.call(createBowler, { name: 'Rosa Diaz' }),
    await alley.desk.call(createBowler, { name: 'Pat Kim' }),
  ]
  const page = await visit('/desk/leagues/1/teams', { desk: true })
  await button(page, 'Edit Splits').click()
  await expect(page.getByLabel('Add a bowler')).toBeFocused()
  await page.keyboard.type('rosa diaz\n161\nPat Kim\n140\nCy\n')
  await page.getByLabel('Which Pat Kim').selectOption('Someone new of this name')
  await button(page, 'Save').click()
  await expect(page.getByRole('alert')).toContainText('Choose which Cy this is')
  await page.getByLabel('Which Cy').selectOption('The one on Turkeys')
  await expect(page.getByText('Leaves Turkeys')).toBeVisible()
  expect(await seriousFindings(page)).toEqual([])
  await button(page, 'Save').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  const added = (await league.read()).bowlers.filter(({ team }) => team === 1).slice(2)
  expect(added).toMatchObject([
    { id: rosa.id, name: 'Rosa Diaz', enteringAverage: 161 },
    { id: pat.id + 1, name: 'Pat Kim', enteringAverage: 140 },
    { id: league.idOf('Cy'), enteringAverage: 150 },
  ])
})
