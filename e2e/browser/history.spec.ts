import {
  visit as bowl,
  correct,
  enrol,
  enter,
  GAME_90,
  GAME_187,
  GAME_300,
} from '../../server/history/testing/games.ts'
import { startLeague } from '../../server/leagues/testing/league.ts'
import { honoursTopic } from '../../shared/api/honours.ts'
import { enterOn, press } from './buttons.ts'
import { expect, seriousFindings, test } from './fixtures.ts'

const total = (page) => page.getByRole('table', { name: 'Game 1' }).locator('.total')

test('a game is found by keyboard, stepped through, and corrected after the party left', async ({ alley, visit }) => {
  const page = await visit('/desk/history', { desk: true })
  await expect(page.getByText('No games yet')).toBeVisible()
  await bowl(alley, 'Bo', ['X|72'], { lane: 2 })
  await alley.desk.command(1, { type: 'open', bowlers: [await enrol(alley, 'Ann Lee')] })
  await alley.desk.bowl(1, '1 6 5 5 5 4 3 7 5 5 X X X 6 4 X X 5')
  await alley.desk.command(1, { type: 'close' })
  await page.reload()
  await expect(page.getByRole('row', { name: /Bo/ }).last()).toContainText('Abandoned')

  await page.getByRole('combobox', { name: 'Bowler' }).fill('ann')
  await expect(page.getByRole('option', { name: /Ann Lee/ })).toBeVisible()
  expect(await seriousFindings(page)).toEqual([])
  await page.keyboard.press('Enter')
  await expect(page.getByText('Abandoned')).toBeHidden()
  await enterOn(page.getByRole('link', { name: /Ann Lee, game 1/ }))
  await expect(total(page)).toHaveText('187')

  await page.getByRole('slider').press('Home')
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('ArrowRight')
  await expect(total(page)).toHaveText('7')
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Ann Lee, frame 1: 6')
  await page.keyboard.press('End')
  await press(page, /^Ann Lee, frame 1: 1, 6/)
  await page.keyboard.type('9-')
  await press(page, 'Save frame')
  await expect(total(page)).toHaveText('189')
  await page.getByLabel('Corrections (1)').check()
  await expect(page.getByRole('region', { name: 'Ball by ball' }).getByRole('listitem')).toHaveText([
    /Corrected: Ann Lee, frame 1: 1 6 → 9 -.*desk/i,
  ])
  expect(await seriousFindings(page)).toEqual([])
})

test('a score sheet prints, and a guest opens theirs on a phone', async ({ alley, visit }) => {
  const left = await bowl(alley, 'Ann', [GAME_187, GAME_90], { title: 'Works outing' })
  const page = await visit(`/desk/history/${left.party}`, { desk: true })
  await page.getByRole('button', { name: 'Link for the guests' }).click()
  const link = await page.getByRole('img', { name: /QR code/ }).getAttribute('data-url')
  await page.keyboard.press('Escape')
  await page.emulateMedia({ media: 'print' })
  await expect(page.locator('.scorecard:visible .total')).toHaveText(['187', '90'])
  await expect(page.getByRole('slider')).toBeHidden()

  await correct(alley, left, 1, 9, 0)
  const phone = await visit(link, { size: 'phone' })
  await expect(phone.getByRole('heading', { name: 'Works outing' })).toBeVisible()
  await expect(phone.getByRole('table', { name: 'Series' })).toContainText('189 + 90279')
  expect(await seriousFindings(phone)).toEqual([])
  await phone.goto(`${link}x`)
  await expect(phone.getByText('This link leads to no score sheet')).toBeVisible()
})

test("a league's ball is corrected only once the desk has seen what follows", async ({ alley, visit }) => {
  const league = await startLeague(alley)
  const [match] = league.matches
  const parties = await league.toLanes(match)
  for (const [side, { bowlers }] of parties.entries()) {
    for (const { id } of bowlers) await enter(alley, match.lane + side, id, GAME_90)
    await alley.desk.command(match.lane + side, { type: 'close' })
  }
  const page = await visit(`/desk/history/${parties[0].id}`, { desk: true })
  const review = page.getByRole('dialog', { name: 'What would change' })
  async function lowerFirstFrame() {
    await page
      .getByRole('button', { name: /frame 1: 9, miss/ })
      .first()
      .click()
    await page.keyboard.type('8-')
    await page.getByRole('button', { name: 'Save frame' }).click()
    await expect(review).toContainText(/points/i)
  }
  await lowerFirstFrame()
  await review.getByRole('button', { name: 'Go back' }).click()
  expect(await league.won(match.teams[0])).toBe(1)
  await lowerFirstFrame()
  await review.getByRole('button', { name: 'Make the change' }).click()
  await expect(total(page)).toHaveText(['89', '90'])
  await expect.poll(() => league.won(match.teams[0])).toBe(0)
})

test('the desk confirms a score for the honour roll', async ({ alley, visit }) => {
  await bowl(alley, 'Ann', [GAME_300])
  const page = await visit('/desk/history', { desk: true })
  await page.getByRole('link', { name: 'Honour roll 1 to confirm' }).click()
  await page.getByRole('button', { name: 'Confirm: Ann, 300' }).click()
  await expect(page.getByText('On the roll')).toBeVisible()
  const honours = await alley.guest.follow(honoursTopic)
  await expect.poll(() => honours.value).toMatchObject([{ name: 'Ann', score: 300 }])
  expect(await seriousFindings(page)).toEqual([])
})
