import { noticeTopic, sendMessage } from '../../shared/api/notices.ts'
import { offerPairing } from '../../shared/api/screens.ts'
import { button, press } from './buttons.ts'
import { expect, seriousFindings, test } from './fixtures.ts'
import { expectSaved, expectUp, keyIn, openConsole, rowOf } from './scorekeeper.ts'

const namesOn = (page) => page.locator('.sheet tbody .name')

async function inLineup(page, edit) {
  await press(page, 'Line-up')
  await edit(page.getByRole('dialog'))
  await expect(page.getByLabel(/^Add a (bowler|pacer)$/)).toHaveValue('')
  await press(page, 'Dismiss')
}

test('a device is paired by a short code, or by a scanned link that works once', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann'])
  const offer = () => alley.desk.call(offerPairing, { kind: 'phone', lanes: [1] })
  const page = await visit('/lanes/1/score', { size: 'phone' })
  await page.getByLabel('Pairing code').fill('wrong')
  await press(page, 'Pair')
  await expect(page.getByRole('alert')).toContainText('code')
  expect(await seriousFindings(page)).toEqual([])
  await page.getByLabel('Pairing code').fill((await offer()).code.toLowerCase())
  await press(page, 'Pair')
  await expectUp(page, 'Ann', 1, 1)

  const { link } = await offer()
  const scanned = await visit(link, { size: 'phone' })
  await expectUp(scanned, 'Ann', 1, 1)
  expect(scanned.url()).not.toContain('#')
  await expect((await visit(link)).getByRole('alert')).toContainText('code')
})

test("a guest's phone enters names, calls the desk, and follows its party to the end", async ({ alley, visit }) => {
  await alley.desk.open(1, ['Bowler 1', 'Bowler 2'])
  const page = await openConsole({ alley, visit }, [1], { kind: 'phone' })
  await press(page, 'Enter your names')
  for (const [place, name] of ['Ann', '<b>Bo</b>', 'Cy'].entries())
    await page.getByLabel(`Bowler ${place + 1}`).fill(name)
  await press(page, 'Save names')
  await expect(namesOn(page)).toHaveText(['Ann', '<b>Bo</b>', 'Cy'])

  const notice = await alley.guest.follow(noticeTopic, 1)
  for (const name of ['Call desk', 'Pins are stuck']) await press(page, name)
  await expect(button(page, 'Desk called')).toBeVisible()
  await expect.poll(() => notice.value.calling).toBe(true)
  await alley.desk.call(sendMessage, { lanes: [1], text: 'Moving you to 5' })
  await expect(page.getByText('Moving you to 5')).toBeVisible()

  await keyIn(page, '7')
  await expectSaved(alley, ['7', '', ''])
  await alley.desk.command(1, { type: 'move', to: 5 })
  await expectUp(page.getByRole('region', { name: 'Lane 5' }), 'Ann', 1, 2)
  await expect(page).toHaveURL(/\/lanes\/5\/score$/)
  await keyIn(page, '/')
  await expectSaved(alley, ['7/', '', ''], 5)
  await alley.desk.command(5, { type: 'close' })
  await expect(page.getByText('Thanks for bowling')).toBeVisible()
})

test('bowlers come, go, are skipped and change places in mid-game', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann', 'Bo'])
  await alley.desk.bowl(1, 'X X X X')
  const page = await openConsole({ alley, visit })
  await inLineup(page, async (dialog) => {
    await dialog.getByLabel('Add a bowler').fill('Cy')
    await dialog.getByLabel('Joins at frame 3').check()
    expect(await seriousFindings(page)).toEqual([])
    await press(dialog, 'Add')
    await press(dialog, 'Move Cy up')
    await expect(namesOn(page)).toHaveText(['Ann', 'Cy', 'Bo'])
    for (const name of ['Edit Ann', 'Skip for now', 'Edit Bo', 'Remove']) await press(dialog, name)
  })
  await expectUp(page, 'Cy', 3, 1)
  await keyIn(page, '7 2')
  await expectSaved(alley, ['X X', '. . 72'])
  await inLineup(page, async (dialog) => {
    await dialog.getByLabel('Add a bowler').fill('Di')
    await press(dialog, 'Bring back Bo')
    await expect(button(dialog, 'Edit Bo')).toBeVisible()
    await press(dialog, 'Add')
  })
  await expectUp(page, 'Di', 1, 1)
  await expectSaved(alley, ['X X', '. . 72', 'X X', ''])
})

test('a game begun on paper carries on, with no-tap, bumpers and a handicap', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann'])
  const page = await openConsole({ alley, visit })
  await inLineup(page, async (dialog) => {
    await press(dialog, 'Edit Ann')
    await dialog.getByLabel('Handicap').fill('40')
    await dialog.getByLabel('No-tap').selectOption('9')
    await dialog.getByLabel('Bumpers').check()
    for (const name of ['Save', 'Edit Ann']) await press(dialog, name)
    await dialog.getByText('Type in a game begun on paper').click()
    await dialog.getByLabel('The game from frame 1').fill('X 7/ 8')
    expect(await seriousFindings(page)).toEqual([])
    await press(dialog, 'Enter the game')
  })
  await expect(rowOf(page, 'Ann')).toContainText('hdcp 40 · 9 no-tap · bumpers')
  await keyIn(page, '1 9')
  await expectSaved(alley, ['X 7/ 81 X'])
})

test('a mounted tablet opens its lane, and plays 3-6-9 and then Baker', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Last party'])
  const page = await openConsole({ alley, visit }, [1], { size: 'tablet' })
  await alley.desk.command(1, { type: 'close' })
  await page.getByLabel('Bowler 1').fill('Ann')
  await page.getByLabel('Bowler 2').fill('Bo')
  await press(page, 'Start bowling')
  await inLineup(page, (dialog) => dialog.getByLabel('Format').selectOption('3-6-9'))
  await expect(page.locator('.heading')).toContainText('3-6-9')
  await keyIn(page, 'X X X X')
  await expectUp(page, 'Ann', 4, 1)
  await press(page, 'Line-up')
  await page.getByLabel('Format').selectOption('baker')
  await expect(page.getByLabel('Format')).toHaveValue('baker')
  await page.getByText('End this game early').click()
  await press(page, 'Abandon game 1 and start game 2')
  await expect(namesOn(page)).toHaveText(['Team'])
  await keyIn(page, 'X')
  await expectUp(page, 'Bo', 2, 1)
})
