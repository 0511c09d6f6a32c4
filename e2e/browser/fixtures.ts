import { test as base, expect } from '@playwright/test'
import axe from 'axe-core'
import { openAlley } from '../testing/alley.ts'

export { expect }

export const SIZES = {
  phone: { width: 390, height: 844 },
  tablet: { width: 1024, height: 768 },
  laptop: { width: 1366, height: 768 },
  tv: { width: 1920, height: 1080 },
}

export const test = base.extend({
  alleyOptions: [{}, { option: true }],

  alley: async ({ alleyOptions }, use) => {
    const alley = await openAlley(alleyOptions)
    await use({ ...alley, origin: `http://alley.test:${alley.server.port}` })
    await alley.close()
  },

  /** Opens a page on a device of its own: `desk: true`, a paired `screen` token, or a guest. Page errors fail the test. */
  visit: async ({ alley, browser }, use) => {
    const contexts = []
    const faults = []
    await use(async (path, { size = 'laptop', desk = false, screen, ...options } = {}) => {
      const context = await browser.newContext({ viewport: SIZES[size] ?? size, baseURL: alley.origin, ...options })
      contexts.push(context)
      context.on('weberror', (fault) => faults.push(fault.error().message))
      context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()))
      if (desk) await context.addCookies([{ name: 'pinfall_desk', value: alley.desk.token, url: alley.origin }])
      if (screen) await context.addCookies([{ name: 'pinfall_screen', value: screen, url: alley.origin }])
      const page = await context.newPage()
      await page.goto(path)
      return page
    })
    for (const context of contexts) await context.close()
    expect(faults).toEqual([])
  },
})

/** What axe finds serious or worse on a page. */
export async function seriousFindings(page) {
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }))
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))
}
