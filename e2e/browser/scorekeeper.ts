import { pairConsole } from '../testing/screens.ts'
import { expect } from './fixtures.ts'

/** The console of a paired device, once it shows a party. */
export async function openConsole({ alley, visit }, lanes = [1], { kind = 'tablet', ...options } = {}) {
  const { token } = await pairConsole(alley, lanes, kind)
  const page = await visit(`/lanes/${lanes.join('-')}/score`, { size: 'phone', screen: token, ...options })
  await expect(page.getByRole('button', { name: /^Undo/ })).toHaveCount(lanes.length)
  return page
}

/** Presses a key for each ball of such as 'X 7 / 9 -'. */
export async function keyIn(page, balls) {
  for (const key of balls.split(' ')) await page.keyboard.press(key)
}

export const allSaved = (page) => expect(page.getByText('All saved')).toBeVisible()

export const expectUp = (within, name, frame, ball) =>
  expect(within.locator('.turn')).toHaveText(new RegExp(`${name}(Lane\\d+)?Frame${frame}Ball${ball}$`))

const asText = (frames) =>
  frames
    .map((marks) => marks || '.')
    .join(' ')
    .replace(/( ?\.)+$/, '')

export const rowOf = (within, name) => within.locator('.scorecard tbody tr').filter({ hasText: new RegExp(`^${name}`) })

/** A bowler's marks on a page, with a dot for a frame that has none. */
export const shownMarks = async (within, name) => asText(await rowOf(within, name).locator('.marks').allTextContents())

/** Each bowler's marks as the server has them. */
export async function savedMarks(alley, lane = 1) {
  const { party } = await alley.guest.view(lane)
  return party.bowlers.map(({ frames }) => asText(frames.map(({ marks }) => marks.join(''))))
}

export const expectSaved = (alley, marks, lane = 1) => expect.poll(() => savedMarks(alley, lane)).toEqual(marks)

export async function goOffline(page) {
  await page.context().setOffline(true)
  await expect(page.getByText(/^Offline/)).toBeVisible()
}

export const goOnline = (page) => page.context().setOffline(false)
