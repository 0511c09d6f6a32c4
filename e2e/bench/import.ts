// Imports 50,000 and 500,000 rows while a lane goes on scoring: npx tsx e2e/bench/import.ts [ROWS...]
import { setTimeout } from 'node:timers/promises'
import { handOver, longHistory } from '../../server/records/testing/files.ts'
import { exportGames, takeBackImport } from '../../shared/api/records.ts'
import { openAlley } from '../testing/alley.ts'
import { hardware, percentile, printTable, usageOf } from './figures.ts'

const BALL_MS = 10
const QUIET_MS = 5000

/** A console on lane 1. `during` bowls for as long as some work takes, and times each ball to its acknowledgement. */
async function consoleOf(desk) {
  const socket = await desk.connect()
  let [sent, balls] = [0, 0]
  async function send(command) {
    const reply = await socket.emitWithAck('lane:command', { id: `ball-${sent++}`, lane: 1, ...command })
    if (!reply.ok) throw new Error(reply.error.message)
  }
  return async function during(work) {
    const [times, began] = [[], performance.now()]
    let seconds = null
    const working = work().finally(() => {
      seconds = (performance.now() - began) / 1000
    })
    while (seconds === null) {
      if (balls % 20 === 0) await send({ type: 'open', bowlers: [{ name: 'Ann' }] })
      const start = performance.now()
      await send({ type: 'roll', pins: 4 })
      times.push(performance.now() - start)
      if (++balls % 20 === 0) await send({ type: 'close' })
      await setTimeout(BALL_MS)
    }
    const [p50, p99, worst] = [0.5, 0.99, 1].map((share) => percentile(times, share))
    return { value: await working, figures: { seconds, balls: times.length, 'ball p50 ms': p50, p99, worst } }
  }
}

async function measure(rows) {
  const file = new Blob([longHistory(rows)])
  const { desk, server, close } = await openAlley()
  try {
    const during = await consoleOf(desk)
    const table = []
    async function step(name, work) {
      const before = usageOf(server.pid())
      const { value, figures } = await during(work)
      const { cpu, peak } = usageOf(server.pid())
      table.push({ during: name, ...figures, 'CPU s': cpu - before.cpu, 'peak MB so far': peak })
      return value
    }
    await step('quiet', () => setTimeout(QUIET_MS))
    const { imported } = await step('import', async () => (await handOver(desk, file)).bringIn())
    const lines = await step('export', async () => {
      let count = 0
      for await (const bytes of (await desk.request(exportGames, { to: '2024-12-31' })).body) {
        for (const byte of bytes) if (byte === 10) count++
      }
      return count
    })
    if (imported.games !== rows * 3 || lines !== imported.games + 1)
      throw new Error(`${imported.games} games went in, ${lines - 1} came out`)
    await step('take back', () => desk.call(takeBackImport, { id: imported.id }))
    printTable(`${rows} rows, ${imported.games} games, ${(file.size / 2 ** 20).toFixed(1)} MB of CSV`, table)
  } finally {
    await close()
  }
}

console.log(hardware())
const asked = process.argv.slice(2).map(Number)
for (const rows of asked.length > 0 ? asked : [50_000, 500_000]) await measure(rows)
