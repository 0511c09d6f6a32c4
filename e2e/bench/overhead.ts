import { chromium } from '@playwright/test'
import { findChromium } from '../../.ci/chromium.js'
import { setIdleMessage } from '../../shared/api/notices.ts'
import { openAlley } from '../testing/alley.ts'
import { printTable } from './figures.ts'

// An overhead's memory and work over many balls.

const BALLS = Number(process.argv[2] ?? 20_000)
const SAMPLES = 5
const NAMES = ['Ann', 'Bo', 'Cy', 'Di']

/** Every ball of one game after another, each bowled by a new party. */
function* night() {
  while (true) {
    yield { type: 'open', bowlers: NAMES.map((name) => ({ name })) }
    for (const frame of [
      ...Array(3)
        .fill([[10], [7, 3], [9, 0]])
        .flat(),
      [10, 7, 3],
    ]) {
      for (const _ of NAMES) for (const pins of frame) yield { type: 'roll', pins }
    }
    yield { type: 'close' }
  }
}

const alley = await openAlley()
const browser = await chromium.launch({ executablePath: findChromium() })
try {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } })
  const devtools = await page.context().newCDPSession(page)
  await page.goto(`${alley.server.url}/lanes/1`)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const commands = night()
  const rows = []
  let [balls, script] = [0, 0]
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const from = balls
    // Samples are taken between parties, so that each counts the same page.
    for (let isDue = false; !isDue; ) {
      const command = commands.next().value
      await alley.desk.command(1, command)
      if (command.type === 'roll') balls++
      isDue = command.type === 'close' && balls >= (BALLS * sample) / SAMPLES
    }
    await alley.desk.call(setIdleMessage, { text: `After ${balls} balls` })
    await page.getByText(`After ${balls} balls`).waitFor({ timeout: 0 })
    await devtools.send('HeapProfiler.collectGarbage')
    const { metrics } = await devtools.send('Performance.getMetrics')
    const now = Object.fromEntries(metrics.map(({ name, value }) => [name, value]))
    rows.push({
      balls: String(balls),
      'heap MB': now.JSHeapUsedSize / 2 ** 20,
      nodes: now.Nodes,
      listeners: now.JSEventListeners,
      'script ms a ball': ((now.ScriptDuration - script) * 1000) / (balls - from),
    })
    script = now.ScriptDuration
  }
  printTable("An overhead's memory", rows)
} finally {
  await browser.close()
  await alley.close()
}
