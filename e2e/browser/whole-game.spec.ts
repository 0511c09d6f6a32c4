import { listEvents } from '../../shared/api/lanes.ts'
import { offerPairing } from '../../shared/api/screens.ts'
import { expect, test } from './fixtures.ts'
import { allSaved, expectUp, keyIn, rowOf } from './scorekeeper.ts'

const ANN = ['1 6', '5 /', '5 4', '3 /', '5 /', 'X', 'X', 'X', '6 /', 'X X 5']
const BO = ['X', 'X', 'X', '7 2', '8 /', 'F 9', 'X', '7 /', '9 -', 'X X 8']
const frames = (from, to) =>
  ANN.flatMap((balls, index) => [balls, BO[index]])
    .slice(2 * from - 2, 2 * to)
    .join(' ')

test('console, overhead and desk ride out a killed server, and end on the right totals', async ({ alley, visit }) => {
  const desk = await visit('/desk', { desk: true })
  const overhead = await visit('/lanes/7', { size: 'tv' })
  await alley.desk.open(7, ['Ann', 'Bo'])
  const { link } = await alley.desk.call(offerPairing, { kind: 'phone', lanes: [7] })
  const phone = await visit(link, { size: 'phone' })
  await expectUp(phone, 'Ann', 1, 1)
  for (const page of [desk, overhead, phone]) await page.evaluate(() => Object.assign(window, { isFirstLoad: true }))

  await keyIn(phone, frames(1, 5))
  await allSaved(phone)
  await expect(rowOf(overhead, 'Bo').locator('.total')).toHaveText('85')
  // Ann's strike is on its way as the server dies, and Bo bowls his sixth frame while it is down.
  await Promise.all([keyIn(phone, 'X'), alley.server.kill()])
  await expect(overhead.getByText('Lost the server')).toBeVisible()
  await keyIn(phone, 'F 9')
  await expect(phone.getByText(/^Offline: [23] balls waiting/)).toBeVisible()
  await alley.server.start()
  await expect(overhead.getByText('Lost the server')).toBeHidden()
  await keyIn(phone, frames(7, 10))
  await allSaved(phone)

  for (const page of [phone, overhead]) {
    await expect(rowOf(page, 'Ann').locator('.running')).toHaveText('7 22 31 46 66 96 122 142 162 187'.split(' '))
    await expect(rowOf(page, 'Bo').locator('.running')).toHaveText('30 57 76 85 95 104 124 143 152 180'.split(' '))
  }
  await expect(desk.getByRole('button', { name: /^Lane 7\b/ })).toContainText(/Ann 187\s*Bo 180/)
  for (const page of [desk, overhead, phone]) {
    expect(await page.evaluate(() => [window.isFirstLoad, isSecureContext])).toEqual([true, false])
  }
  const { events } = await alley.desk.call(listEvents, { lane: 7, after: 1 })
  expect(events).toHaveLength(frames(1, 10).split(' ').length)
})
