import { button, press } from './buttons.ts'
import { expect, SIZES, seriousFindings, test } from './fixtures.ts'
import { allSaved, expectSaved, expectUp, keyIn, openConsole, rowOf, shownMarks } from './scorekeeper.ts'

const NINE_MISSED = '- '.repeat(18).trim()
const frameOf = (page, name, frame) => page.getByRole('button', { name: new RegExp(`^${name}, frame ${frame}:`) })

test('the pad offers what is legal, in keys that are large, in view and never move', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Wolfeschlegelsteinhausen Maria', 'محمد', '山田', 'Дмитрий', 'Ed', 'Flo', 'Gus', 'Hal'])
  const page = await openConsole({ alley, visit })
  const boxes = () =>
    page.locator('.key').evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect().toJSON()))
  for (const size of [SIZES.tablet, SIZES.phone]) {
    await page.setViewportSize(size)
    const before = await boxes()
    expect(before.filter((box) => box.width >= 56 && box.height >= 56 && box.bottom <= size.height)).toHaveLength(12)
    await keyIn(page, '7')
    await expect(page.locator('.key:enabled')).toHaveText(['1', '2', '3', 'FFoul', '–Miss', '/Spare'])
    expect(await boxes()).toEqual(before)
    expect(await seriousFindings(page)).toEqual([])
    await keyIn(page, '8 X F')
  }
  await expect(page.locator('[aria-live]')).toHaveText('Last: foul in frame 1, محمد. 山田 is up, frame 1, ball 1.')
  await expectSaved(alley, ['7F', '7F', '', '', '', '', '', ''])
})

test('a bounce of the finger enters one ball, and two strikes in a row enter two', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann'])
  const page = await openConsole({ alley, visit })
  const { x, y } = await button(page, 'Strike').boundingBox()
  // The touches carry their own times, so that a busy machine cannot stretch the gaps.
  const device = await page.context().newCDPSession(page)
  const start = Date.now()
  for (const after of [0, 60, 500]) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      const touch = { type, x: x + 20, y: y + 20, button: 'left', clickCount: 1, timestamp: (start + after) / 1000 }
      await device.send('Input.dispatchMouseEvent', touch)
    }
  }
  await allSaved(page)
  await expectSaved(alley, ['X X'])
})

test('the tenth ends on a gutter ball, offers a fill ball after a spare, and shows three strikes', async ({
  alley,
  visit,
}) => {
  await alley.desk.open(1, ['Ann'])
  await alley.desk.bowl(1, NINE_MISSED)
  const page = await openConsole({ alley, visit })
  await keyIn(page, '7 G')
  await expect(page.getByText('Game 1 is over')).toBeVisible()
  await keyIn(page, 'Backspace /')
  await expectUp(page, 'Ann', 10, 3)
  await expect(button(page, 'Strike')).toBeEnabled()
  await keyIn(page, 'Backspace Backspace X X X')
  await expect(frameOf(page, 'Ann', 10).locator('.strike')).toHaveText(['X', 'X', 'X'])
  await expect(page.getByText('Game 1 is over')).toBeVisible()
  expect(await seriousFindings(page)).toEqual([])
})

test('a strike changed to 7 in the fifth frame leaves a hole, which takes no turn', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann', 'Bo'])
  await alley.desk.bowl(1, 'X 1 1 7 2 2 2 8 1 3 3 5 3 4 4 6 2')
  const page = await openConsole({ alley, visit })
  await frameOf(page, 'Ann', 1).click()
  await keyIn(page, '7')
  expect(await seriousFindings(page)).toEqual([])
  await keyIn(page, 'Enter')
  await expect(frameOf(page, 'Ann', 1)).toHaveAccessibleName(/7, waiting for a ball/)
  await expect(rowOf(page, 'Ann').locator('.running')).toHaveText(['', '+9', '+9', '+8', '+8', '', '', '', '', ''])
  await expectUp(page, 'Bo', 5, 1)
  await press(page, 'Frame 1 waits for a ball: Ann')
  await expectUp(page, 'Ann', 1, 2)
  await keyIn(page, '/')
  await expect(frameOf(page, 'Ann', 5)).toHaveAccessibleName(/total 51/)
  await expectUp(page, 'Bo', 5, 1)
  await expectSaved(alley, ['7/ 72 81 53 62', '11 22 33 44'])
})

test('undo names what it takes back, across the end of a game and a restart', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann'])
  await alley.desk.bowl(1, `${NINE_MISSED} 7 2`)
  const page = await openConsole({ alley, visit })
  await press(page, 'Start game 2')
  await keyIn(page, 'X')
  await allSaved(page)
  await alley.server.restart()
  await page.reload()
  for (const words of ['strike in frame 1', '2 in frame 10 of game 1', '7 in frame 10']) {
    await press(page, `Undo ${words}, Ann`)
  }
  await expectUp(page, 'Ann', 10, 1)
  await expectSaved(alley, ['-- '.repeat(9).trim()])
})

test('the pin triangle finds a split, and the mark can be set or cleared by hand', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann'])
  const page = await openConsole({ alley, visit })
  for (const name of ['Pins', 'Pin 7', 'Pin 10', '8 Enter split']) await press(page, name)
  await expect(page.locator('.pin:enabled')).toHaveText(['7', '10'])
  await expect.poll(async () => (await alley.guest.view(1)).party.leave).toEqual([7, 10])
  expect(await seriousFindings(page)).toEqual([])
  for (const name of ['Pin 7', '1 Enter']) await press(page, name)
  await keyIn(page, '7 2')
  await expect(frameOf(page, 'Ann', 1)).toHaveAccessibleName(/8 split, 1/)
  for (const frame of [1, 2]) {
    await frameOf(page, 'Ann', frame).click()
    await page.getByLabel('Split', { exact: true }).click()
    await press(page, 'Save frame')
  }
  await allSaved(page)
  const [first, second] = (await alley.guest.view(1)).party.bowlers[0].frames
  expect([first.split, second.split, second.runningTotal]).toEqual([false, true, 18])
})

test('a ball is entered out of turn, and one given to the wrong bowler is moved', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann', 'Bo', 'Cy'])
  const page = await openConsole({ alley, visit })
  await press(page, 'Cy')
  await keyIn(page, '7 2')
  await expectUp(page, 'Ann', 1, 1)
  await keyIn(page, 'X')
  await frameOf(page, 'Ann', 1).click()
  await page.getByText('Wrong bowler?').click()
  await press(page, 'Move the ball')
  await expectUp(page, 'Ann', 1, 1)
  await expectSaved(alley, ['', 'X', '72'])
  expect(await shownMarks(page, 'Bo')).toBe('X')
})

test("a pair on a phone shows three bowlers a team, and both pads fit under a browser's bars", async ({
  alley,
  visit,
}) => {
  for (const lane of [1, 2]) await alley.desk.open(lane, ['Ann', 'Bo', 'Cy', 'Di'])
  const page = await openConsole({ alley, visit }, [1, 2])
  const sides = await page.getByRole('region', { name: /^Lane/ }).all()
  for (const side of sides) await expect(side.locator('tbody tr').nth(2)).toBeInViewport({ ratio: 0.9 })
  await page.setViewportSize({ width: 390, height: 664 })
  for (const side of sides) await expect(side.locator('.controls')).toBeInViewport({ ratio: 1 })
  for (const key of await page.locator('.key').all()) {
    const { width, height } = await key.boundingBox()
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(56)
  }
})

test('one page serves a pair, with a pad and an undo for each lane', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann'])
  await alley.desk.open(2, ['Bo'])
  const page = await openConsole({ alley, visit }, [1, 2])
  const [left, right] = [1, 2].map((lane) => page.getByRole('region', { name: `Lane ${lane}` }))
  for (const side of [left, right]) await expect(side.locator('.controls')).toBeInViewport({ ratio: 1 })
  await button(left, 'Strike').click()
  await button(right, '7').click()
  await keyIn(page, '4 ArrowRight / 9')
  await press(left, 'Undo 4 in frame 2, Ann')
  await expectSaved(alley, ['X'], 1)
  await expectSaved(alley, ['7/ 9'], 2)
  expect(await seriousFindings(page)).toEqual([])
})
