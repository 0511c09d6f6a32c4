import { databaseFile } from '../../server/store/folder.ts'
import { lockOutside } from '../../server/store/testing/outside.ts'
import { searchBowlers } from '../../shared/api/bowlers.ts'
import { addHold, addWaiting, getFloor, markOutOfOrder, openGroup } from '../../shared/api/floor.ts'
import { callDesk, noticeTopic } from '../../shared/api/notices.ts'
import { startingIn } from '../testing/holds.ts'
import { pairConsole } from '../testing/screens.ts'
import { click, enterOn, press } from './buttons.ts'
import { expect, seriousFindings, test } from './fixtures.ts'

const tile = (page, lane) => page.locator('.tile').nth(lane - 1)
const top = (page) => page.getByRole('dialog').last()
const totals = async (desk, lane) => (await desk.view(lane)).party?.bowlers.map(({ name, total }) => `${name} ${total}`)

test('a lane is opened, scored, corrected, closed and reopened by keyboard', async ({ alley: { desk }, visit }) => {
  await desk.command(8, { type: 'open', bowlers: [{ name: 'Ann Lee', onFile: true }] })
  await desk.command(8, { type: 'close' })
  const page = await visit('/desk', { desk: true })
  const { keyboard } = page
  await page.getByLabel('Go to lane').pressSequentially('3\n')
  await expect(page.getByRole('combobox', { name: 'Add a bowler' })).toBeFocused()
  await keyboard.type('ann')
  await expect(page.getByRole('option', { name: /Ann Lee/ })).toBeVisible()
  await keyboard.press('ArrowDown')
  await keyboard.type('\nMom\n')
  await page.getByLabel('Bumpers for Mom').press('Space')
  await page.getByLabel('Handicap for Mom').fill('40')
  expect(await seriousFindings(page)).toEqual([])
  await keyboard.press('Enter')
  await expect(tile(page, 3)).toContainText('Mom')
  const { bowlers } = await desk.call(searchBowlers, {})
  expect(bowlers.map(({ name }) => name)).toEqual(['Ann Lee'])
  expect((await desk.view(3)).party.bowlers).toMatchObject([{ id: bowlers[0].id }, { bumpers: true, handicap: 40 }])

  await enterOn(tile(page, 3))
  await expect(page.getByRole('table', { name: 'Game 1' })).toBeVisible()
  await keyboard.type('7/9-x81')
  await expect.poll(() => totals(desk, 3)).toEqual(['Ann Lee 20', 'Mom 18'])
  expect(await seriousFindings(page)).toEqual([])
  await press(page, /^Mom, frame 1:/)
  await keyboard.type('x\n')
  await expect.poll(() => totals(desk, 3)).toEqual(['Ann Lee 20', 'Mom 28'])
  await press(page, /^Undo correction/)
  await expect.poll(() => totals(desk, 3)).toEqual(['Ann Lee 20', 'Mom 18'])

  await press(page, 'Close lane')
  await expect(top(page)).toContainText('Game 1 is not over')
  await keyboard.press('Enter')
  await expect(page.getByText('0 games, 4 extra frames')).toBeVisible()
  await expect(tile(page, 3)).toContainText('Free')
  await press(page, 'Reopen')
  await press(page, 'Reopen on lane 3')
  await expect.poll(() => totals(desk, 3)).toEqual(['Ann Lee 20', 'Mom 18'])
  await expect(page.getByText('Lane 3 is closed')).toBeHidden()
})

test("a name picked at the desk can be taken back, and does not jump the next game's order", async ({
  alley,
  visit,
}) => {
  const { desk } = alley
  await desk.open(1, ['Ann', 'Bo'])
  const page = await visit('/desk', { desk: true })
  const turn = page.locator('.desk-turn')
  await tile(page, 1).click()
  await click(page, 'Bo')
  await expect(turn).toHaveText('Bo frame 1, ball 1')
  await click(page, 'Out of turn: cancel')
  await expect(turn).toHaveText('Ann frame 1, ball 1')

  await desk.bowl(1, 'X '.repeat(24))
  await expect(turn).toHaveText('Game 1 is over')
  await click(page, 'Bo')
  await press(page, 'Start game 2')
  await expect(turn).toHaveText('Ann frame 1, ball 1')
})

test('a party calls, is moved off a broken lane, splits up, extends and leaves', async ({ alley, visit }) => {
  const { desk } = alley
  await desk.open(1, ['Ann', 'Bo'], { games: 1 })
  await desk.bowl(1, '7 2 5 3')
  const phone = await pairConsole(alley, [1], 'phone')
  await phone.call(callDesk, { lane: 1, reason: 'No pins' })
  const page = await visit('/desk', { desk: true })
  await expect(page.getByRole('alert')).toContainText('No pins')
  await tile(page, 1).click()
  await click(page, 'Out of order')
  await page.getByLabel('What is wrong').pressSequentially('Pinsetter\n')
  await click(page, 'Move')
  await top(page).getByLabel('To').selectOption('4')
  await click(page, 'Move to lane 4')
  await expect(tile(page, 1)).toContainText('Out of orderPinsetter')
  await expect(tile(page, 4)).toHaveAccessibleName(/Console offline.*Ann 9/)

  await tile(page, 4).click()
  await click(page, 'Move')
  await page.getByLabel('Who').selectOption('Bo')
  await click(page, 'Move to lane 2')
  await expect(tile(page, 2)).toContainText('Bo 8')

  await tile(page, 4).click()
  await click(page, 'Extend')
  await enterOn(page.getByLabel('Games to add'))
  await expect(tile(page, 4)).toContainText('Game 1 of 2')
  await click(page, 'Close lane')
  await expect(top(page).getByRole('alert')).toContainText('Offline: Lane')
  expect(await seriousFindings(page)).toEqual([])
  await click(page, 'Close lane 4')
  await click(page, 'Undo closing')
  await expect(tile(page, 4)).toContainText('Ann 9')
  await tile(page, 1).click()
  await click(page, 'Back in service')
  await expect(tile(page, 1)).toContainText('Free')
})

test('a held birthday is seated from a pasted list, and the waiting list keeps clear of it', async ({
  alley,
  visit,
}) => {
  const { desk, guest } = alley
  const { day, at } = await startingIn(alley, 15)
  const page = await visit('/desk', { desk: true })
  await click(page, 'Add a hold')
  await page.getByLabel('For', { exact: true }).fill('Birthday')
  await page.getByRole('textbox', { name: 'Lanes' }).fill('1-9')
  await expect(top(page)).toContainText('This alley has no lane 9.')
  await page.getByRole('textbox', { name: 'Lanes' }).fill('1-2')
  await page.getByLabel('Day', { exact: true }).fill(day)
  await page.getByLabel('From').fill(at)
  expect(await seriousFindings(page)).toEqual([])
  await click(page, 'Hold the lanes')
  await expect(tile(page, 2)).toContainText('Held')
  await tile(page, 2).click()
  await expect(top(page)).toContainText('Birthday has lane 2 from')
  await page.keyboard.press('Escape')

  await click(page, 'Add to the waiting list')
  await page.keyboard.type('Okafor\n')
  await expect(page.getByRole('region', { name: 'Waiting list' })).toContainText('Ready now, lane 3')
  await click(page, 'Seat Okafor')
  await page.getByRole('combobox', { name: 'Add a bowler' }).fill('Ada')
  await click(page, 'Open lane 3')
  await expect(tile(page, 3)).toContainText('OkaforAda')

  await click(page, 'Seat Birthday')
  await page.getByLabel('Names').fill('1. Priya\n2. 山田 太郎\n3. <b>Sam</b>')
  await page.getByLabel('Bumpers for all').check()
  expect(await seriousFindings(page)).toEqual([])
  await click(page, 'Open lanes 1–2')
  await expect(tile(page, 2)).toContainText('<b>Sam</b>')
  expect(await totals(desk, 1)).toEqual(['Priya 0', '山田 太郎 0'])
  await expect.poll(() => desk.call(getFloor)).toMatchObject({ holds: [], waiting: [] })

  const notices = [await guest.follow(noticeTopic, 2), await guest.follow(noticeTopic, 3)]
  await click(page, 'Message')
  await page.keyboard.type('Cake!')
  await page.keyboard.press('Tab')
  await page.keyboard.type('1-2\n')
  await expect.poll(() => notices.map(({ value }) => value.message?.text)).toEqual(['Cake!', undefined])
})

test('a ball that cannot be saved is not shown, and the desk says why', async ({ alley: { desk, server }, visit }) => {
  await desk.open(1, ['Ann'])
  const page = await visit('/desk', { desk: true })
  await tile(page, 1).click()
  await expect(page.getByText('frame 1, ball 1')).toBeVisible()
  const banner = page.getByText('Balls cannot be saved, because another program')
  const unlock = await lockOutside(databaseFile(server.data))
  try {
    await page.keyboard.press('x')
    await expect(top(page).getByRole('alert')).toContainText('That was not saved')
    await expect(page.getByText('frame 1, ball 1')).toBeVisible()
    await expect(banner).toBeVisible()
  } finally {
    await unlock()
  }
  await expect(banner).toBeHidden()
})

for (const lanes of [8, 48, 200]) {
  test.describe(() => {
    test.use({ alleyOptions: { lanes } })

    test(`${lanes} lanes fit a laptop, and a ball draws only its own again`, async ({ alley, visit }) => {
      const { desk } = alley
      const names = ['Maximiliana Featherstonehaugh', '山田 太郎', 'محمد', 'Владимир', 'Zoë', 'Ελένη', 'שרה', 'Raj']
      const bowlers = names.map((name) => ({ name }))
      const busy = Array.from({ length: lanes - 3 }, (_, index) => ({ lane: index + 1, bowlers }))
      await desk.call(openGroup, { title: 'Office party', minutes: 90, lanes: busy })
      await desk.call(markOutOfOrder, { lane: lanes, reason: 'Pinsetter' })
      await desk.call(addHold, {
        title: 'League',
        lanes: [1, lanes - 1],
        minutes: 60,
        ...(await startingIn(alley, 15)),
      })
      await desk.call(addWaiting, { name: names[0], bowlers: 4 })
      await desk.call(callDesk, { lane: 2 })
      await desk.bowl(3, 'X '.repeat(7))
      const page = await visit('/desk', { desk: true })
      await expect(page.locator('.tile-game')).toHaveCount(busy.length)
      await expect(page.getByRole('alert')).toContainText('Lane 2 is calling')
      await expect(tile(page, lanes)).toBeInViewport({ ratio: 0.99 })
      expect(await seriousFindings(page)).toEqual([])

      // React gives an element new props each time that its component is drawn.
      const redrawn = await page.evaluateHandle(() => {
        const tiles = [...document.querySelectorAll('.tile')]
        const propsOf = (element) => Object.entries(element).find(([key]) => key.startsWith('__reactProps'))[1]
        const before = tiles.map(propsOf)
        return () => tiles.flatMap((element, index) => (propsOf(element) === before[index] ? [] : index + 1))
      })
      await desk.bowl(3, 'X')
      await expect(tile(page, 3)).toContainText('Frame 2')
      expect(await redrawn.evaluate((lanes) => lanes())).toEqual([3])
    })
  })
}
