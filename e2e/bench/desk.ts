// What the desk reads, and each subcommand, at 500,000 and at 5 million stored balls.
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { longHistory } from '../../server/records/testing/files.ts'
import { openAlley } from '../testing/alley.ts'
import { pinfallLater, tempFolder } from '../testing/server.ts'
import { fetched, printTable, sideBySide, times } from './figures.ts'
import { agedFolder } from './load/aged.ts'
import { deskCalls } from './load/desk-calls.ts'

const row = (what, [young, old]) => ({ what, '500,000 balls': young, '5 million': old, ratio: times(old / young) })

const alleys = []
for (const balls of [500_000, 5_000_000]) {
  const alley = await openAlley({ data: await agedFolder(balls), lanes: 48 })
  alleys.push({ ...alley, calls: await deskCalls(alley) })
}

const pages = []
for (const [index, [name]] of alleys[0].calls.entries())
  pages.push(row(name, await sideBySide(alleys, ({ desk, calls }) => fetched(desk, ...calls[index].slice(1)))))
printTable("The desk's calls, in ms", pages)

const scratch = tempFolder()
const file = (name) => join(scratch, name)
writeFileSync(file('scores.csv'), longHistory(5000))
for (const { server } of alleys) await server.kill('SIGTERM')
const commands = {
  'import, 5,000 rows': () => ['import', file('scores.csv')],
  'export games': (port) => ['export', 'games', '--out', file(`${port}.csv`)],
  'export averages': (port) => ['export', 'averages', '--out', file(`${port}-averages.csv`)],
  'export log': (port) => ['export', 'log', '--out', file(`${port}.jsonl`)],
  backup: (port) => ['backup', file(`${port}.db`)],
  verify: () => ['verify'],
  restore: (port) => ['restore', file(`${port}.db`)],
}
const rows = []
for (const [name, args] of Object.entries(commands)) {
  const run = ({ server }) => pinfallLater([...args(server.port), '--data', server.data])
  rows.push(
    row(
      name,
      (await sideBySide(alleys, run, { runs: 1, warmUps: 0 })).map((ms) => ms / 1000),
    ),
  )
}
printTable('Subcommands, in seconds', rows)
for (const alley of alleys) await alley.close()
rmSync(scratch, { recursive: true })
