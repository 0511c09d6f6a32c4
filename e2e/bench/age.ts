// Start-up, a ball's time and the file's size, with 5 million stored balls against none.
import { statSync } from 'node:fs'
import { databaseFile } from '../../server/store/folder.ts'
import { medians, printTable, sideBySide, times } from './figures.ts'
import { agedFolder } from './load/aged.ts'
import { startPinfall } from './load/pinfall.ts'
import { fillHouse } from './load/play.ts'

const BALLS = 5_000_000
const ROUNDS = 5

const servers = []
for (const balls of [0, BALLS]) servers.push(await startPinfall({ data: await agedFolder(balls) }))
const bytes = statSync(databaseFile(servers[1].alley.server.data)).size

const houses = [await fillHouse(servers[0]), await fillHouse(servers[1])]
const runs = [[], []]
for (let round = 0; round <= ROUNDS; round++) {
  for (const [side, house] of houses.entries())
    runs[side].push({ ...(await house.flatOut(1.5)), ...(await house.paced(5)) })
}
const [young, old] = runs.map((figures) => medians(figures.slice(1)))
const restarts = await sideBySide(servers, ({ alley }) => alley.server.restart(), { runs: 7, warmUps: 1 })
for (const server of servers) await server.stop()

const row = (what, none, many) => ({ what, 'at first empty': none, '5 million balls': many, ratio: times(many / none) })
printTable(`A database of 5 million balls, at ${Math.round(bytes / BALLS)} bytes a ball with its indexes and history`, [
  row('restart after a kill, 48 lanes in play, ms', ...restarts),
  row('paced p50, ms', young.p50, old.p50),
  row('paced p99, ms', young.p99, old.p99),
  row('flat out, µs a ball', 1e6 / young.rate, 1e6 / old.rate),
])
