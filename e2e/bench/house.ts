// The house workload on Pinfall and its peers, interleaved and repeated.
import { parseArgs } from 'node:util'
import { medians, printTable, times } from './figures.ts'
import { startColyseus, startRelay } from './load/peers.ts'
import { startPinfall } from './load/pinfall.ts'
import { fillHouse } from './load/play.ts'

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '5' },
    'slow-sync': { type: 'string' },
    only: { type: 'string', default: '' },
  },
})

/** A slower disk than this machine's: every sync returns so many milliseconds late. */
const slowSync = values['slow-sync']
const under = slowSync
  ? `strace -D -f --seccomp-bpf -o /dev/null -e trace=fsync,fdatasync -e inject=fsync,fdatasync:delay_exit=${slowSync * 1000}`.split(
      ' ',
    )
  : []

const SAVING_PEER = 'Colyseus, saving'

const contenders = [
  ['Pinfall', () => startPinfall({ under })],
  [SAVING_PEER, () => startColyseus({ saving: true, under })],
  ['Colyseus, in memory', startColyseus],
  ['Socket.IO relay', startRelay],
]
  .slice(0, slowSync ? 2 : undefined)
  .filter(([name]) => name.includes(values.only))

async function measure(start, seed) {
  const server = await start()
  const house = await fillHouse(server, { seed })
  await house.flatOut(5)
  const figures = { ...(await house.flatOut(5)), ...(await house.paced(10)), bytes: server.patchBytes?.() ?? 0 }
  await server.stop()
  return figures
}

const runs = new Map(contenders.map(([name]) => [name, []]))
for (let round = 1; round <= Number(values.rounds); round++) {
  for (const [name, start] of round % 2 ? contenders : contenders.toReversed())
    runs.get(name).push(await measure(start, round))
}

const results = new Map([...runs].map(([name, figures]) => [name, medians(figures)]))
const peer = results.get(SAVING_PEER)
printTable(
  `The house workload${slowSync ? `, with each sync ${slowSync} ms slower` : ''}: medians of ${values.rounds} runs`,
  [...results].map(([server, { rate, cpuPerBall, serverBusy, loadBusy, p50, p99, bytes }]) => ({
    server,
    'balls/s': rate,
    'to the saving peer': peer && times(rate / peer.rate),
    'CPU µs a ball': cpuPerBall,
    'cores busy: server, load': `${serverBusy.toFixed(2)}, ${loadBusy.toFixed(2)}`,
    'paced p50 ms': p50,
    'p99 ms': p99,
    'p99 to the saving peer': peer && times(p99 / peer.p99),
    'bytes a patch': bytes || '',
  })),
)
