import { startLeague } from '../../server/leagues/testing/league.ts'
import { getRecap } from '../../shared/api/league-reports.ts'
import { getLeague } from '../../shared/api/leagues.ts'
import { expect, seriousFindings, test } from './fixtures.ts'
import { standingsOn, tab, typeCells } from './league-pages.ts'
import { button } from './scorekeeper.ts'

const PLAN = { firstDate: '2026-09-08' }

/** Week 1 is Splits against Washouts and Turkeys against Sleepers. The Splits and the Turkeys win it. */
async function afterWeekOne(alley) {
  const league = await startLeague(alley, { plan: PLAN })
  await league.edit(...[200, 190, 150, 140].map((pins, at) => league.paper(1, at + 1, pins, pins)))
  return league
}

async function agree(page, expected) {
  const review = page.getByRole('dialog', { name: 'What would change' })
  await expect(review).toContainText(expected)
  await button(review, 'Make the change').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
}

test('a secretary keeps one league, and bowlers read it once it is published', async ({ alley, visit }) => {
  await afterWeekOne(alley)
  await startLeague(alley, { name: 'Another League' })
  const desk = await visit('/desk/leagues/1/settings', { desk: true })
  await desk.getByLabel("Secretary's password").fill('big four split')
  await button(desk, 'Set the password').click()
  await expect(desk.getByText('The password is set.')).toBeVisible()

  const phone = await visit('/league/1', { size: 'phone' })
  await expect(phone.getByRole('heading', { name: 'Not published' })).toBeVisible()
  await button(desk, 'Publish').click()
  await expect.poll(() => standingsOn(phone)).toMatchObject({ Splits: '2-0', Washouts: '0-2' })
  await expect(tab(phone, 'Enter scores')).toHaveCount(0)
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
  expect(await seriousFindings(phone)).toEqual([])

  const page = await visit('/league/1')
  await button(page, 'Secretary').click()
  await page.keyboard.type('a wrong guess\n')
  await expect(page.getByRole('alert')).toContainText('password')
  await page.getByLabel("Secretary's password").fill('big four split')
  await page.keyboard.press('Enter')
  await tab(page, 'Enter scores').click()
  await page.getByLabel('Week', { exact: true }).selectOption('1')
  await page.getByRole('link', { name: /Splits 2/ }).click()
  await page.getByLabel('Gus, game 1').fill('290')
  await button(page, 'Save the match').click()
  await page.getByLabel('Reason, for the record').fill('Misread sheet')
  await agree(page, 'Washouts: points won in week 1 from 0 to 2')
  await expect.poll(() => standingsOn(phone)).toMatchObject({ Splits: '0-2', Washouts: '2-0' })
  await tab(page, 'Changes').click()
  await expect(page.locator('.change').first()).toContainText(/Secretary.*Misread sheet/i)

  await page.goto('/league/2')
  await expect(page.getByRole('heading', { name: 'Not published' })).toBeVisible()
  await button(desk, 'Make it private').click()
  await expect(phone.getByRole('heading', { name: 'Not published' })).toBeVisible()
})

test('every page passes axe, and a figure opens to its arithmetic by keyboard', async ({ alley, visit }) => {
  const league = await afterWeekOne(alley)
  await league.edit({ type: 'rules', week: 1, rules: { points: { bowlerGame: 1 } } }, league.paper(2, 2, 100, 100))
  const page = await visit('/desk/leagues/1?week=1', { desk: true })
  for (const [title, working] of [
    ['Splits: won', '4 (week 1) = 4'],
    ['Splits: high game', 'Week 1, scratch: 400'],
    ['Ann: handicap', '(220 − 150) × 90% = 63'],
    ['Ann: night by night', 'Points: 1 (week 1) = 1'],
  ]) {
    const figure = page.getByTitle(title).first()
    await figure.press('Enter')
    await expect(page.getByRole('dialog')).toContainText(working)
    await page.keyboard.press('Escape')
    await expect(figure).toBeFocused()
  }
  for (const [name, opens] of [
    ['Standings'],
    ['Recap'],
    ['Averages'],
    ['High scores'],
    ['Schedule', 'Edit week 3'],
    ['Enter scores', 'Add a substitute'],
    ['Teams', 'Edit Splits'],
    ['Rules'],
    ['Rulings', 'Rule on points'],
    ['Changes'],
    ['Settings', 'Start the next season'],
  ]) {
    await tab(page, name).press('Enter')
    await expect(tab(page, name)).toHaveAttribute('aria-current', 'page')
    await expect(page.getByText('Loading…')).toHaveCount(0)
    expect(await seriousFindings(page), name).toEqual([])
    if (!opens) continue
    await button(page, opens).press('Enter')
    await expect(page.getByRole('dialog')).toBeVisible()
    expect(await seriousFindings(page), opens).toEqual([])
    await page.keyboard.press('Escape')
  }
})

test('a postponed match is made up with a substitute, and typing outlasts a reload', async ({ alley, visit }) => {
  const { matches, idOf } = await startLeague(alley, { plan: PLAN })
  const match = matches.find(({ week, teams }) => week === 1 && teams.includes(1))
  const page = await visit(`/desk/leagues/1/scores?week=1&match=${match.id}`, { desk: true })
  await button(page, 'Postpone the match').click()
  await expect(button(page, 'No longer postponed')).toBeVisible()
  await button(page, 'Add a substitute').click()
  await page.keyboard.type('Zed\n170\n')
  await button(page, 'Save').click()
  await page.getByLabel('Splits, place 2', { exact: true }).selectOption({ label: 'Zed' })
  await button(page, 'Washouts Did not show').click()
  await page.getByLabel('Ann, game 1').focus()
  await typeCells(page, '180 1500')
  await page.reload()
  await button(page, 'Save the match').click()
  await expect(page.getByRole('alert')).toContainText('Splits, place 2, game 1: “1500” is not a score')
  await expect(page.getByLabel('Zed, game 1')).toBeFocused()
  await page.getByLabel('Zed, game 1').fill('150')
  await page.getByLabel('Everyone bowled on').fill('2026-09-12')
  await button(page, 'Save the match').click()
  await expect(page.getByText(/^Saved:/)).toContainText('Splits 2')
  const { scores } = await alley.desk.call(getRecap, { league: 1, week: 1 })
  expect(scores.filter(({ team }) => team === 1)).toMatchObject([
    { bowler: idOf('Ann'), pins: 180, bowledOn: '2026-09-12' },
    { position: 2, pins: 150, bowledOn: '2026-09-12' },
  ])
})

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
