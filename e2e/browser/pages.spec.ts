import { expect, seriousFindings, test } from './fixtures.ts'

test('the first page loads over plain http, outside a secure context', async ({ visit }) => {
  const page = await visit('/')
  await expect(page.getByRole('heading').first()).toBeVisible()
  expect(await page.evaluate(() => isSecureContext)).toBe(false)
  expect(await seriousFindings(page)).toEqual([])
})
