// In Chromium with the CPU slowed four times: a tap, the desk with 48 lanes in play, and an overhead's memory.
import { setTimeout } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { findChromium } from '../../.ci/chromium.js'
import { seeded } from '../../server/demo/simulator.ts'
import { setIdleMessage } from '../../shared/api/notices.ts'
import { commandFor, laneScript } from '../testing/script.ts'
import { median, percentile, printTable } from './figures.ts'
import { startPinfall } from './load/pinfall.ts'
import { fillHouse } from './load/play.ts'

const server = await startPinfall()
const {
  desk,
  server: { url },
} = server.alley
const browser = await chromium.launch({ executablePath: findChromium() })

async function slowPage(path, [width, height]) {
  const page = await browser.newPage({ viewport: { width, height } })
  await page.context().addCookies([{ name: 'pinfall_desk', value: desk.token, url }])
  await page.goto(url + path, { waitUntil: 'networkidle' })
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  await devtools.send('Performance.enable')
  const metrics = async () =>
    Object.fromEntries((await devtools.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]))
  return { page, devtools, metrics }
}

/** Notes each tap, and the first frame that is drawn with one more mark on the scorecard. */
const NOTE_MARKS = `{
  const notes = (window.notes = { taps: [], marks: [], frames: [] })
  let [frames, shown] = [0, 0]
  addEventListener('click', ({ timeStamp }) => { notes.taps.push(performance.timeOrigin + timeStamp); frames = 0 }, true)
  const look = () => {
    frames++
    const count = [...document.querySelectorAll('.scorecard .ball')].filter((ball) => ball.textContent).length
    for (; shown < count; shown++) { notes.marks.push(performance.timeOrigin + performance.now()); notes.frames.push(frames) }
    requestAnimationFrame(look)
  }
  look()
}`

async function taps() {
  await desk.open(1, ['Ann', 'Bo', 'Cy', 'Di'])
  const pages = [(await slowPage('/lanes/1/score', [390, 844])).page, (await slowPage('/lanes/1', [1280, 720])).page]
  for (const page of pages) await page.evaluate(NOTE_MARKS)
  const key = await pages[0].getByRole('button', { name: '4', exact: true }).boundingBox()
  for (let ball = 0; ball < 72; ball++) await pages[0].mouse.click(key.x + 20, key.y + 20).then(() => setTimeout(400))
  const [own, overhead] = await Promise.all(pages.map((page) => page.evaluate('notes')))
  if (overhead.marks.length !== own.taps.length) throw new Error('The overhead does not show every ball')
  const row = (what, { marks }, frames) => {
    const ms = marks.map((time, index) => time - own.taps[index])
    const counted = frames ?? ms.map((time) => Math.ceil(time / (1000 / 60)))
    return {
      what,
      'p50 ms': median(ms),
      'p95 ms': percentile(ms, 0.95),
      'p50 frames': median(counted),
      'p95 frames': percentile(counted, 0.95),
    }
  }
  printTable('From a tap to the frame that shows its mark', [
    row('on the console', own, own.frames),
    row('on the overhead', overhead),
  ])
  for (const page of pages) await page.close()
  await desk.command(1, { type: 'close' })
}

async function overheadMemory() {
  const { page, devtools, metrics } = await slowPage('/lanes/1', [1280, 720])
  const screen = await desk.watch(1)
  const script = laneScript(seeded(1))
  const rows = []
  for (let [balls, sent] = [0, 0]; balls < 20_000; ) {
    // Samples are taken between parties, so that each counts the same page.
    for (let [until, step] = [balls + 4000, {}]; balls < until || step.type !== 'close'; ) {
      step = script.next().value
      await screen.socket.emitWithAck('lane:command', commandFor(step, screen.view, `ball ${sent++}`))
      if (step.type === 'roll') balls++
    }
    await desk.call(setIdleMessage, { text: `After ${balls} balls` })
    await page.getByText(`After ${balls} balls`).waitFor({ timeout: 0 })
    await devtools.send('HeapProfiler.collectGarbage')
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await metrics()
    rows.push({ balls, 'heap MB': JSHeapUsedSize / 2 ** 20, nodes: Nodes, listeners: JSEventListeners })
  }
  printTable("An overhead's memory", rows)
  await page.close()
}

async function busyDesk() {
  const house = await fillHouse(server)
  await house.paced(2)
  const { page, metrics } = await slowPage('/desk', [1366, 768])
  await page.evaluate(
    '{ window.frameTimes = []; const note = (time) => { frameTimes.push(time); requestAnimationFrame(note) }; requestAnimationFrame(note) }',
  )
  const rows = []
  for (const rate of [5, 100]) {
    const [before, from] = [await metrics(), await page.evaluate('frameTimes.length')]
    await house.paced(10, rate)
    const [after, frames] = [await metrics(), (await page.evaluate('frameTimes')).slice(from)]
    const gaps = frames.slice(1).map((time, index) => time - frames[index])
    const busy = (after.TaskDuration - before.TaskDuration) / (after.Timestamp - before.Timestamp)
    rows.push({
      'balls/s': rate,
      'main thread busy, %': busy * 100,
      'frame p50 ms': median(gaps),
      'frame p99 ms': percentile(gaps, 0.99),
    })
  }
  printTable('The desk with 48 lanes in play', rows)
  await page.close()
}

await taps()
await overheadMemory()
await busyDesk()
await browser.close()
await server.stop()
