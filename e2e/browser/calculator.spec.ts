import { press } from './buttons.ts'
import { expect, seriousFindings, test } from './fixtures.ts'
import { keyIn } from './scorekeeper.ts'

const field = (page) => page.getByLabel('Type or paste a game')

test('a pasted game is scored and explained, and its link opens it again', async ({ visit }) => {
  const page = await visit('/calculator')
  expect(await seriousFindings(page)).toEqual([])
  await field(page).fill('16|5/|54|3/|5/|X|X|X|6/|X||X5')
  await expect(page.locator('.running')).toHaveText('7 22 31 46 66 96 122 142 162 187'.split(' '))
  await expect(page.getByText('10 + 10 + 6 = 26')).toBeVisible()
  expect(await seriousFindings(page)).toEqual([])
  await expect(page).toHaveURL(/X5/)
  await expect((await visit(page.url(), { size: 'phone' })).locator('td.total')).toHaveText('187')
})

test('a mistake is underlined where it is, and the balls before it still show', async ({ visit }) => {
  const page = await visit('/calculator')
  await field(page).pressSequentially('10 10 6 6')
  await expect(page.getByRole('alert')).toContainText('only 4 pins stand')
  expect(await page.locator('mark').evaluate((mark) => [mark.previousSibling.textContent, mark.textContent])).toEqual([
    '10 10 6 ',
    '6',
  ])
  await expect(page.locator('td.total')).toHaveText('26')
  expect(await seriousFindings(page)).toEqual([])
})

test('a game is tapped in, or keyed in, and taken back', async ({ visit }) => {
  const page = await visit('/calculator', { size: 'phone' })
  await press(page, 'Strike')
  await keyIn(page, '7 / 9')
  await expect(field(page)).toHaveValue('X|7/|9')
  await press(page, 'Undo')
  await expect(field(page)).toHaveValue('X|7/')
  await expect(page.getByText('Maximum possible 280')).toBeVisible()
})
