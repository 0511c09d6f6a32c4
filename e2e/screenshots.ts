import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { chromium, expect } from '@playwright/test'
import { findChromium } from '../.ci/chromium.js'
import { login } from '../shared/api/access.ts'
import { PINFALL } from './testing/server.ts'

/** The name of each picture in docs/images, its page and size, and something that shows once the page is whole. */
const PICTURES = [
  ['overhead', '/lanes/11', 1280, 720, '.scorecard'],
  ['match', '/lanes/3-4', 1280, 720, '.match'],
  ['console', '/lanes/11/score', 390, 720, '.pad'],
  ['desk', '/desk', 1366, 768, '.tile-game'],
  ['standings', '/desk/leagues/2', 1366, 768, 'tbody'],
]

async function readTour(demo) {
  let origin = ''
  for await (const line of createInterface(demo.stdout)) {
    origin = /(\S+)\/desk$/.exec(line)?.[1] ?? origin
    const password = /Desk password +(\S+)/.exec(line)?.[1]
    if (password) return { origin, password }
  }
  throw new Error('The demo did not start.')
}

const browser = await chromium.launch({ executablePath: findChromium(), args: ['--no-proxy-server'] })
const demo = spawn(process.execPath, [PINFALL, 'demo', '--host', '127.0.0.1', '--port', '0'], {
  stdio: ['ignore', 'pipe', 'inherit'],
})
try {
  const { origin, password } = await readTour(demo)
  const context = await browser.newContext({ baseURL: origin, locale: 'en-US', reducedMotion: 'reduce' })
  await context.addInitScript(() => localStorage.setItem('pinfall.firstStepsDismissed', 'yes'))
  await context.request.post(login.path, { data: { password }, headers: { origin }, failOnStatusCode: true })
  const page = await context.newPage()
  for (const [name, path, width, height, whole] of PICTURES) {
    await page.setViewportSize({ width, height })
    await page.goto(path, { waitUntil: 'networkidle' })
    await expect(page.locator(whole).first()).toBeVisible()
    await page.screenshot({ path: fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url)) })
    console.log(`docs/images/${name}.png`)
  }
} finally {
  demo.kill()
  await browser.close()
}
