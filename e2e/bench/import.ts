// Imports 50,000 and 500,000 rows while the paced house bowls: npx tsx e2e/bench/import.ts [ROWS...]
import { setTimeout } from 'node:timers/promises'
import { handOver, longHistory } from '../../server/records/testing/files.ts'
import { exportGames, takeBackImport } from '../../shared/api/records.ts'
import { printTable, usageOf } from './figures.ts'
import { startPinfall } from './load/pinfall.ts'
import { fillHouse } from './load/play.ts'

const QUIET_MS = 5000

async function measure(rows) {
  const file = new Blob([longHistory(rows)])
  const server = await startPinfall()
  const { desk } = server.alley
  try {
    const house = await fillHouse(server)
    const table = []
    async function step(during, work) {
      const [before, began, working] = [usageOf(server.pid()), performance.now(), work()]
      const { p50, p99, worst } = await house.paced(working)
      const { cpu, peak } = usageOf(server.pid())
      const seconds = (performance.now() - began) / 1000
      table.push({ during, seconds, 'ball p50 ms': p50, p99, worst, 'CPU s': cpu - before.cpu, 'peak MB so far': peak })
      return working
    }
    await step('quiet', () => setTimeout(QUIET_MS))
    const { imported } = await step('import', async () => (await handOver(desk, file)).bringIn())
    const lines = await step('export', async () => {
      let count = 0
      for await (const bytes of (await desk.request(exportGames, { to: '2024-12-31' })).body) {
        for (let at = bytes.indexOf(10); at >= 0; at = bytes.indexOf(10, at + 1)) count++
      }
      return count
    })
    if (imported.games !== rows * 3 || lines !== imported.games + 1)
      throw new Error(`${imported.games} games went in, ${lines - 1} came out`)
    await step('take back', () => desk.call(takeBackImport, { id: imported.id }))
    printTable(`${rows} rows, ${imported.games} games, ${(file.size / 2 ** 20).toFixed(1)} MB of CSV`, table)
  } finally {
    await server.stop()
  }
}

const asked = process.argv.slice(2).map(Number)
for (const rows of asked.length > 0 ? asked : [50_000, 500_000]) await measure(rows)
