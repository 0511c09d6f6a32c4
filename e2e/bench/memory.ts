// The server's memory over a million balls.
import { printTable, usageOf } from './figures.ts'
import { startPinfall } from './load/pinfall.ts'
import { fillHouse } from './load/play.ts'

const server = await startPinfall()
const house = await fillHouse(server)
const rows = []
for (let balls = 0; balls < 1_200_000; ) {
  for (const until = balls + 200_000; balls < until; ) balls += (await house.flatOut(1)).balls
  const { memory, peak } = usageOf(server.pid())
  rows.push({ balls, 'resident MB': memory, 'peak MB': peak })
}
await server.stop()
printTable('Memory, flat out', rows)
