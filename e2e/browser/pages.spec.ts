import { expect, seriousFindings, test } from './fixtures.ts'

test('the first page loads over plain http, outside a secure context', async ({ visit }) => {
  const page = await visit('/')
  await expect(page.getByRole('heading').first()).toBeVisible()
  expect(await page.evaluate(() => isSecureContext)).toBe(false)
  expect(await seriousFindings(page)).toEqual([])
})

test('a mistyped address leads to the first page, and the desk fits a phone', async ({ visit }) => {
  const page = await visit('/dsek', { size: 'phone', desk: true })
  await page.getByRole('link', { name: 'Front desk' }).click()
  await expect(page.getByRole('button', { name: 'Lane 1 Free' })).toBeInViewport({ ratio: 1 })
  expect((await page.getByRole('banner').boundingBox()).height).toBeLessThan(200)
})
