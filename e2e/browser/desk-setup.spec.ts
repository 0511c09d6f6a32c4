import { test as plain } from '@playwright/test'
import { getAlley } from '../../shared/api/alley.ts'
import { lostAddressesTopic } from '../../shared/api/floor.ts'
import { PASSWORD, startServer } from '../testing/server.ts'
import { expect, seriousFindings, test } from './fixtures.ts'

/** Fills in a form by keyboard from the field that has the focus, and sends it. */
async function typeAcross({ keyboard }, texts) {
  for (const [index, text] of texts.entries()) {
    await keyboard.type(text)
    await keyboard.press(index < texts.length - 1 ? 'Tab' : 'Enter')
  }
}

plain('from the printed link to a game on the day sheet', async ({ page }) => {
  const server = await startServer({ password: '', lanes: 0 })
  try {
    const origin = `http://alley.test:${server.port}`
    await expect.poll(() => server.output).toMatch(/\/setup#\S+\n/)
    const link = origin + /\/setup#\S+/.exec(server.output)[0]
    await page.goto(`${origin}/desk`)
    await expect(page.getByRole('heading', { name: 'Not set up yet' })).toBeVisible()
    await page.goto(link)
    await expect(page.getByText(server.url)).toBeVisible()
    await page.getByLabel('Alley name').focus()
    await typeAcross(page, ['Starlite Bowl', '6', 'turkey dinner', 'turkey diner'])
    await expect(page.getByText('The two passwords are not the same.')).toBeVisible()
    expect(await seriousFindings(page)).toEqual([])
    await page.getByLabel('The same again').fill('turkey dinner')
    await page.keyboard.press('Enter')

    await expect(page.getByRole('region', { name: 'First steps' })).toContainText(origin)
    await expect(page).toHaveTitle('Lanes · Starlite Bowl')
    await expect(page.locator('.tile')).toHaveCount(6)
    await page.getByRole('button', { name: 'Lane 1 Free' }).click()
    await page.keyboard.type('Ann\n\n')
    await page.getByRole('button', { name: /^Lane 1 .*Ann/ }).click()
    await expect(page.getByRole('table', { name: 'Game 1' })).toBeVisible()
    await page.keyboard.type('165/543/5/xxx6/xx5')
    await expect(page.locator('.tile').first()).toContainText('Ann 187')
    await page.getByRole('button', { name: 'Close lane' }).click()
    await page.getByRole('button', { name: 'Close lane 1' }).click()
    await expect(page.getByText('1 game, 0 extra frames')).toBeVisible()
    await page.getByRole('link', { name: 'Day sheet' }).click()
    const row = page.getByRole('row', { name: 'Ann' }).getByRole('cell')
    await expect(row).toHaveText([/Ann/, '1', 'Open', /\d/, /\d/, '1', '1', '0', /min/])
    expect(await seriousFindings(page)).toEqual([])

    await page.goto(link)
    await expect(page.getByRole('heading', { name: 'Already set up' })).toBeVisible()
  } finally {
    await server.remove()
  }
})

test('settings change the alley and the password', async ({ alley: { desk, guest }, visit }) => {
  await desk.open(8, ['Ann'])
  const page = await visit('/desk/settings', { desk: true })
  const card = page.getByRole('region', { name: 'The alley' })
  await card.getByLabel('Lanes').fill('6')
  await page.keyboard.press('Enter')
  await expect(card.getByRole('alert')).toContainText('Lane 8 is in use')
  await card.getByLabel('Time zone').selectOption('Europe/Berlin')
  await card.getByLabel('The business day starts at').selectOption('6')
  await card.getByLabel('Lanes').fill('10')
  await card.getByRole('button', { name: 'Save' }).click()
  await expect(card.getByRole('status')).toHaveText('Saved.')
  expect(await guest.call(getAlley)).toMatchObject({ lanes: 10, timeZone: 'Europe/Berlin', dayStartsAt: 6 })
  expect(await seriousFindings(page)).toEqual([])

  await page.getByLabel('Current password').focus()
  await typeAcross(page, [PASSWORD, 'baby split', 'baby split'])
  await expect(page.getByText('Every other desk is signed out.')).toBeVisible()
  await page.getByRole('button', { name: 'Sign out' }).click()
  await page.getByLabel('Desk password').fill(PASSWORD)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toHaveText('That is not the desk password.')
  await page.getByLabel('Desk password').fill('baby split')
  await page.keyboard.press('Enter')
  await page.getByRole('link', { name: 'Lanes', exact: true }).click()
  await expect(page.locator('.tile')).toHaveCount(10)
})

test('the desk warns that the server has another address', async ({ alley: { desk, server }, visit }) => {
  const old = server.url
  const watched = await desk.follow(lostAddressesTopic)
  watched.socket.close()
  while (server.url === old) {
    server.port = 0
    await server.restart()
  }
  const page = await visit(`http://alley.test:${server.port}/desk`, { desk: true })
  const warning = page.getByText(`It was ${old}, and is now ${server.url}.`)
  await expect(warning).toBeVisible()
  await page.getByRole('button', { name: 'Keep the new address' }).click()
  await expect(warning).toBeHidden()
})
