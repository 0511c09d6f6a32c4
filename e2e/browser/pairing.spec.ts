import { pairOverhead } from '../testing/screens.ts'
import { click } from './buttons.ts'
import { expect, seriousFindings, test } from './fixtures.ts'

const totals = (page) => page.locator('td.total')

async function bowlsAStrike(page, alley, lane) {
  await click(page, 'Strike')
  await expect.poll(async () => (await alley.desk.view(lane)).party.bowlers[0].frames[0].marks).toEqual(['X'])
}

test('a new TV is given its lane by code, identified, pointed at a pair and revoked', async ({ alley, visit }) => {
  await alley.desk.open(3, ['Ann'])
  const tv = await visit('/', { size: 'tv' })
  const desk = await visit('/desk/screens', { desk: true })
  await expect(tv.locator('.code')).toHaveText(/^\w{4}$/)
  expect(await seriousFindings(tv)).toEqual([])

  await click(desk, 'Add a TV')
  await desk.getByLabel('Code on the screen').fill('AAAA')
  await desk.keyboard.press('Enter')
  await expect(desk.getByRole('alert')).toContainText('No screen is showing that code')
  expect(await seriousFindings(desk)).toEqual([])
  await desk.getByLabel('Code on the screen').fill((await tv.locator('.code').innerText()).toLowerCase())
  await desk.getByLabel('Lane or pair').selectOption('Lane 3')
  await click(desk, 'Add')
  await expect(tv.getByRole('table', { name: 'Lane 3, game 1' })).toBeVisible()

  await click(desk, 'Identify Lane 3 TV')
  await expect(tv.locator('.nameplate')).toContainText('Lane 3 TV')
  await click(desk, 'Change Lane 3 TV')
  await desk.getByLabel('Lane or pair').selectOption('Lanes 5–6')
  await click(desk, 'Save')
  await expect(tv).toHaveURL('/lanes/5-6')
  await expect(desk.getByRole('row', { name: /Lanes 5–6 TV/ })).toContainText('Connected')
  expect(await seriousFindings(desk)).toEqual([])

  await click(desk, 'Revoke Lanes 5–6 TV')
  await click(desk, 'Revoke')
  await expect(tv.locator('.code')).toHaveText(/^\w{4}$/)
})

test('a TV that is switched on at the first page finds its lane, and renews its cookie', async ({ alley, visit }) => {
  const tv = await visit('/', { size: 'tv', screen: (await pairOverhead(alley, [2])).token })
  await expect(tv).toHaveURL('/lanes/2')
  const daysLeft = async () => ((await tv.context().cookies())[0].expires - Date.now() / 1000) / 86_400
  await expect.poll(daysLeft).toBeGreaterThan(399)
})

test('a phone is paired by QR code, and a tablet by the short code', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann'])
  await alley.desk.open(2, ['Bo'])
  const desk = await visit('/desk/screens', { desk: true })
  await click(desk, 'Pair a console')
  await expect(desk.getByLabel(/guest's phone/)).toBeChecked()
  await click(desk, 'Show the code')
  const link = await desk.getByRole('img', { name: /QR code/ }).getAttribute('data-url')
  expect(await seriousFindings(desk)).toEqual([])
  const phone = await visit(link, { size: 'phone' })
  await expect(desk.getByText('Paired.')).toBeVisible()
  await bowlsAStrike(phone, alley, 1)

  await click(desk, 'New code')
  await desk.getByLabel('Lane or pair').selectOption('Lane 2')
  await desk.getByLabel(/mounted tablet/).check()
  await click(desk, 'Show the code')
  const tablet = await visit('/lanes/2/score', { size: 'tablet' })
  await tablet.getByLabel('Pairing code').fill(await desk.locator('.pairing-code').innerText())
  await click(tablet, 'Pair')
  await bowlsAStrike(tablet, alley, 2)
  await click(desk, 'Done')
  await expect(desk.getByRole('row')).toContainText([/Where/, /Guest's phone/, /Mounted console/])
})

test("a guest asks from the overhead's QR code, and the desk allows it in one tap", async ({ alley, visit }) => {
  await alley.desk.open(4, ['Ann'])
  const tv = await visit('/lanes/4', { size: 'tv' })
  const phone = await visit(await tv.getByRole('img', { name: /QR code/ }).getAttribute('data-url'), { size: 'phone' })
  const desk = await visit('/desk', { desk: true })
  await click(phone, 'Ask to keep score')
  await click(desk, /^Decline number/)
  await expect(phone.getByRole('alert')).toHaveText('The desk said no for now.')
  expect(await seriousFindings(phone)).toEqual([])

  await click(phone, 'Ask to keep score')
  await click(desk, `Allow number ${await phone.locator('.aside b').innerText()}`)
  await bowlsAStrike(phone, alley, 4)
})

test('a phone with no code asks from the console, and keeps its score sheet after closing', async ({
  alley,
  visit,
}) => {
  await alley.desk.open(4, ['Ann'])
  const phone = await visit('/lanes/4/score', { size: 'phone' })
  const desk = await visit('/desk/day', { desk: true })
  await click(phone, 'No code? Ask the desk')
  await desk.getByRole('link', { name: 'Answer' }).click()
  const sheetLink = phone.waitForResponse(/score-sheet/)
  await click(desk, `Allow number ${await phone.getByText('Your number is').locator('b').innerText()}`)
  await bowlsAStrike(phone, alley, 4)
  await sheetLink
  await alley.desk.command(4, { type: 'close' })
  await expect(phone.getByText('Thanks for bowling')).toBeVisible()
  await phone.getByRole('link', { name: 'Score sheet to keep' }).click()
  await expect(phone.getByRole('rowheader')).toContainText('Ann')
})

test("a sensor's key is shown once, and enters balls on its own lane only", async ({ alley, visit }) => {
  for (const lane of [2, 3]) await alley.desk.open(lane, ['Ann'])
  const desk = await visit('/desk/screens', { desk: true })
  await click(desk, 'Add a sensor')
  await desk.getByRole('dialog').getByRole('combobox').selectOption('Lane 3')
  await click(desk, 'Make a key')
  const sensor = alley.as(await desk.getByLabel('Key for lane 3').inputValue())
  expect(await seriousFindings(desk)).toEqual([])
  await click(desk, 'Done')
  await expect(desk.getByRole('row', { name: /Lane 3/ })).toContainText('Sensor')
  const roll = async (lane) => (await sensor.tryCommand(lane, { type: 'roll', standing: [7, 10] })).status
  expect([await roll(3), await roll(2)]).toEqual([200, 403])
})

test('a phone follows its party to another lane, and never shows the next one', async ({ alley: { desk }, visit }) => {
  await desk.open(1, ['Ann'])
  const phone = await visit('/lanes/1?follow', { size: 'phone' })
  await expect(totals(phone)).toHaveText('0')
  await desk.command(1, { type: 'move', to: 6 })
  await desk.open(1, ['Stranger'])
  await desk.bowl(6, '7 2')
  await expect(phone.getByRole('table', { name: 'Lane 6, game 1' })).toContainText('Ann')
  await phone.reload()
  await expect(totals(phone)).toHaveText('9')
  await expect(phone.getByRole('link', { name: 'Score sheet to keep' })).toBeVisible()

  await desk.command(6, { type: 'close' })
  await desk.open(6, ['Stranger'])
  await expect(phone.getByText('Thanks for bowling!')).toBeVisible()
  await expect(phone.getByRole('rowheader')).toHaveText('Ann')
  await expect(phone.getByRole('link', { name: 'Score sheet to keep' })).toHaveAttribute('href', /^\/score-sheet\//)
})
