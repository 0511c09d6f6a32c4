// Where one process gives out: 200 lanes with more and more phones, and then 256 lanes flat out.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { listLanes } from '../../shared/api/lanes.ts'
import { printTable, usageOf } from './figures.ts'
import { startPinfall } from './load/pinfall.ts'
import { fillHouse } from './load/play.ts'

const SECONDS = 10

async function withPhones() {
  const server = await startPinfall({ lanes: 200 })
  const house = await fillHouse(server, { lanes: 200 })
  await house.flatOut(2)
  const crowd = fork(new URL('./load/phones.ts', import.meta.url), [server.alley.server.url, '200'])
  await once(crowd, 'message')
  const tally = async (count) => crowd.send({ count }) && (await once(crowd, 'message'))[0]
  const rows = []
  for (const [phones, rate] of [
    [0, 100],
    [2000, 100],
    [10_000, 100],
    [10_000, 400],
    [10_000, 1600],
  ]) {
    await tally(phones)
    const before = usageOf(server.pid())
    const { p50, p99, timed } = await house.paced(SECONDS, rate)
    const { cpu, peak } = usageOf(server.pid())
    await setTimeout(3000)
    const lanes = await server.alley.desk.call(listLanes)
    const behind = (await tally(phones)).filter(([lane, seq]) => seq !== lanes[lane - 1].seq).length
    rows.push({
      phones,
      'balls/s asked': rate,
      done: timed / SECONDS,
      'p50 ms': p50,
      'p99 ms': p99,
      'phones behind': behind,
      'server cores': (cpu - before.cpu) / SECONDS,
      'peak MB': peak,
    })
  }
  crowd.kill()
  await server.stop()
  printTable('200 lanes, each with a console and two overheads, and phones', rows)
}

async function mostLanes() {
  const server = await startPinfall({ lanes: 256 })
  const house = await fillHouse(server, { lanes: 256 })
  await house.flatOut(3)
  const { rate, serverBusy } = await house.flatOut(5)
  await server.stop()
  printTable('256 lanes, the most that an alley may have, flat out', [{ 'balls/s': rate, 'server cores': serverBusy }])
}

await withPhones()
await mostLanes()
