import { startLeague } from '../../server/leagues/testing/league.ts'
import { getRecap } from '../../shared/api/league-reports.ts'
import { button, enterOn, press } from './buttons.ts'
import { expect, seriousFindings, test } from './fixtures.ts'
import { afterWeekOne, agree, PLAN, standingsOn, tab, typeCells } from './league-pages.ts'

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

  await tab(page, 'Teams').click()
  await button(page, 'Edit Substitutes').click()
  await expect(page.getByLabel('Add a bowler')).toBeFocused()
  await page.keyboard.type('Zed\n170\n')
  await button(page, 'Save').click()
  await expect(page.getByRole('table', { name: 'Substitutes' })).toContainText('Zed170')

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
    await enterOn(figure)
    await expect(page.getByRole('dialog')).toContainText(working)
    await page.keyboard.press('Escape')
    await expect(figure).toBeFocused()
  }
  await enterOn(page.getByTitle('Ann: night by night').first())
  await enterOn(page.getByTitle('Week 1: handicap'))
  await expect(page.getByRole('dialog', { name: 'Week 1: handicap' })).toContainText('(220 − 150) × 90% = 63')
  await page.keyboard.press('Escape')
  await expect(page.getByTitle('Week 1: handicap')).toBeFocused()
  await page.keyboard.press('Escape')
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
    await enterOn(tab(page, name))
    await expect(tab(page, name)).toHaveAttribute('aria-current', 'page')
    await expect(page.getByText('Loading…')).toHaveCount(0)
    expect(await seriousFindings(page), name).toEqual([])
    if (!opens) continue
    await press(page, opens)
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

test('the grid counts an absentee by the average of the day on which a match is made up', async ({ alley, visit }) => {
  const league = await startLeague(alley, {
    plan: PLAN,
    rules: { teamSize: 2, gamesPerNight: 1, enteringAverageGames: 1 },
  })
  await league.edit(league.paper(2, 1, 200, 200))
  const match = league.matches.find(({ week, teams }) => week === 1 && teams.includes(1))
  const page = await visit(`/desk/leagues/1/scores?week=1&match=${match.id}`, { desk: true })
  const total = (team) => page.getByRole('table', { name: team }).locator('tfoot td').first()
  await page.getByLabel('Ann, game 1').focus()
  await typeCells(page, 'a 100')
  await expect(total('Splits')).toHaveText('240')
  await page.getByLabel('Pre-bowl or make-up').check()
  await page.getByLabel('Everyone bowled on').fill('2026-09-18')
  await expect(total('Splits')).toHaveText('290')
  await button(page, 'Washouts Did not show').click()
  await expect(total('Washouts')).toHaveText('Forfeit')
  await button(page, 'Save the match').click()
  await agree(page, 'Splits')
  const { matches } = await alley.desk.call(getRecap, { league: 1, week: 1 })
  expect(matches.flatMap(({ sides }) => sides).find(({ team }) => team === 1).games[0].scratch).toBe(290)
})
