import { join } from 'node:path'
import { lockOutside } from '../../server/store/testing/outside.ts'
import { listEvents } from '../../shared/api/lanes.ts'
import { listScreens, revokeScreen } from '../../shared/api/screens.ts'
import { pinfall } from '../testing/server.ts'
import { press } from './buttons.ts'
import { expect, seriousFindings, test } from './fixtures.ts'
import {
  allSaved,
  expectSaved,
  expectUp,
  goOffline,
  goOnline,
  keyIn,
  openConsole,
  savedMarks,
  shownMarks,
} from './scorekeeper.ts'

const question = (page) => page.locator('.asking').getByRole('alert')

async function reopened(page) {
  const [context, url] = [page.context(), page.url()]
  await page.close()
  await context.setOffline(false)
  const again = await context.newPage()
  await again.goto(url)
  return again
}

test('a dozen balls and an undo outlast a closed page, and land once each, in order', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann', 'Bo'])
  const page = await openConsole({ alley, visit })
  await goOffline(page)
  await keyIn(page, 'X 7 / 9 - 5 Backspace 8 1 X X 6 2')
  await expect(page.getByText('Offline: 12 balls, 1 change waiting')).toBeVisible()
  expect(await shownMarks(page, 'Ann')).toBe('X 9- X 62')
  await expect(page.locator('td.waiting')).toHaveCount(7)
  expect(await savedMarks(alley)).toEqual(['', ''])

  const again = await reopened(page)
  await expectUp(again, 'Bo', 4, 1)
  await allSaved(again)
  const { events } = await alley.desk.call(listEvents, { lane: 1, after: 1 })
  expect(events.map(({ fact }) => fact.ball?.pins ?? fact.type)).toEqual([
    10,
    7,
    3,
    9,
    0,
    5,
    'undone',
    8,
    1,
    10,
    10,
    6,
    2,
  ])
  expect(await again.evaluate(() => localStorage.length)).toBe(0)
})

test('a rival entry made meanwhile is asked about, and the same ball counts once', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann', 'Bo'])
  const page = await openConsole({ alley, visit })
  await goOffline(page)
  await keyIn(page, 'X 7 2 9 -')
  await alley.desk.bowl(1, 'X 6')
  const again = await reopened(page)
  await expect(question(again)).toContainText(
    'Another device entered 6 pins for Bo, frame 1, ball 1. You entered 7 pins.',
  )
  expect(await savedMarks(alley)).toEqual(['X', '6'])
  expect(await seriousFindings(again)).toEqual([])
  await again.reload()
  await press(again, 'Same ball: change it to 7 pins')
  await expectSaved(alley, ['X 9-', '72'])
})

test('a correction made offline does not wipe out a ball that it never saw', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann'])
  await alley.desk.bowl(1, '7')
  const page = await openConsole({ alley, visit })
  await goOffline(page)
  await page.getByRole('button', { name: /^Ann, frame 1:/ }).click()
  await keyIn(page, '6')
  await press(page, 'Save frame')
  await alley.desk.bowl(1, '2')
  await goOnline(page)
  await expect(question(page)).toContainText('Ann, frame 1: corrected to 6. Another device has changed those balls')
  await press(page, 'Discard it')
  await allSaved(page)
  expect(await savedMarks(alley)).toEqual(['72'])
})

test('a second console asks whether a ball of moments ago is the same one', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann', 'Bo'])
  const [first, second] = [await openConsole({ alley, visit }), await openConsole({ alley, visit })]
  // With its clock stopped, moments last as long as a busy machine needs.
  await second.clock.setFixedTime(Date.now())
  await keyIn(first, 'X')
  await expectUp(second, 'Bo', 1, 1)
  await keyIn(second, 'X')
  await press(second, 'Same ball: keep 10 pins')
  await allSaved(second)
  expect(await savedMarks(alley)).toEqual(['X', ''])
  await keyIn(first, 'X')
  await expectUp(second, 'Ann', 2, 1)
  await keyIn(second, '8')
  await press(second, 'A new ball: Ann, frame 2')
  await expectSaved(alley, ['X 8', 'X'])
})

test('waiting balls follow a party that was moved meanwhile', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann'])
  const page = await openConsole({ alley, visit }, [1], { kind: 'phone' })
  await goOffline(page)
  await keyIn(page, 'X 7')
  await alley.desk.command(1, { type: 'move', to: 4 })
  await alley.desk.open(1, ['Next party'])
  await goOnline(page)
  await expectUp(page.getByRole('region', { name: 'Lane 4' }), 'Ann', 2, 2)
  await expectSaved(alley, ['X 7'], 4)
  expect(await savedMarks(alley, 1)).toEqual([''])
})

test('balls for a party that has closed go to the desk, never to the next party', async ({ alley, visit }) => {
  const { id } = await alley.desk.open(1, ['Ann'])
  const page = await openConsole({ alley, visit }, [1], { kind: 'phone' })
  await goOffline(page)
  await keyIn(page, 'X 7 2')
  await alley.desk.command(1, { type: 'close' })
  await alley.desk.open(1, ['Next party'])
  await goOnline(page)
  await expect(page.getByText('went to the desk')).toBeVisible()

  const desk = await visit('/desk', { desk: true })
  await press(desk, 'Review lane 1')
  await expect(desk.getByRole('dialog').getByRole('listitem').first()).toHaveText('Ann, frame 1, ball 1: 10 pins')
  expect(await seriousFindings(desk)).toEqual([])
  await press(desk, 'Discard all')
  await expect(desk.getByText('this cannot be taken back')).toBeVisible()
  await desk.keyboard.press('Escape')
  await press(desk, 'Enter them')
  await expect(desk.getByRole('link', { name: 'the party’s sheet' })).toHaveAttribute('href', `/desk/history/${id}`)
  await expect(desk.getByRole('region', { name: 'Unsent balls' })).toBeHidden()
  await alley.desk.command(2, { type: 'reopen', closed: id })
  expect([await savedMarks(alley, 1), await savedMarks(alley, 2)]).toEqual([[''], ['X 72']])
})

test('a revoked console keeps its waiting balls in view', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann'])
  const page = await openConsole({ alley, visit })
  await goOffline(page)
  await keyIn(page, '7')
  await alley.desk.call(revokeScreen, (await alley.desk.call(listScreens)).screens[0])
  await goOnline(page)
  await page.getByText('1 ball waiting on this device').click()
  await expect(page.getByText('Ann, frame 1, ball 1: 7 pins')).toBeVisible()
  await expect(page.getByLabel('Pairing code')).toBeVisible()
  expect(await savedMarks(alley)).toEqual([''])
})

test('after a restore the console shows the restored scores, and holds what waited', async ({ alley, visit }) => {
  const { server } = alley
  await alley.desk.open(1, ['Ann'])
  const page = await openConsole({ alley, visit })
  await keyIn(page, 'X')
  await allSaved(page)
  const backup = join(server.data, 'copy.db')
  expect(pinfall(['backup', backup, '--data', server.data]).status).toBe(0)
  await server.kill()
  await keyIn(page, '7 2')
  expect(pinfall(['restore', backup, '--data', server.data]).status).toBe(0)
  await server.start()
  await expect(question(page)).toContainText('A backup was restored')
  expect([await shownMarks(page, 'Ann'), ...(await savedMarks(alley))]).toEqual(['X', 'X'])
  await press(page, 'Enter what waits')
  await expectSaved(alley, ['X 72'])
})

test('a ball that the disk refuses is said so, and is saved once the cause is gone', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann'])
  const page = await openConsole({ alley, visit })
  const unlock = await lockOutside(join(alley.server.data, 'pinfall.db'))
  try {
    await keyIn(page, 'X')
    await expect(page.getByRole('alert')).toContainText('another program has locked the database')
    await expect(page.getByText('1 ball waiting')).toBeVisible()
  } finally {
    await unlock()
  }
  await allSaved(page)
  await expect(page.getByRole('alert')).toBeHidden()
  expect(await savedMarks(alley)).toEqual(['X'])
})
