// The paced house at 5 million stored balls, while the desk does its heaviest work. An argument picks rows by name.
import { execFile } from 'node:child_process'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { promisify } from 'node:util'
import { bringIn, longHistory } from '../../server/records/testing/files.ts'
import { makeBackup } from '../../shared/api/backups.ts'
import { forgetBowler, mergeBowler, searchBowlers } from '../../shared/api/bowlers.ts'
import { listLanes } from '../../shared/api/lanes.ts'
import { getStandings } from '../../shared/api/league-reports.ts'
import { exportGames, exportLog } from '../../shared/api/records.ts'
import { pinfallLater } from '../testing/server.ts'
import { fetched, percentile, printTable, timed, times } from './figures.ts'
import { agedFolder } from './load/aged.ts'
import { deskCalls } from './load/desk-calls.ts'
import { startPinfall } from './load/pinfall.ts'
import { fillHouse } from './load/play.ts'
import { enterSeason, seasons } from './load/seasons.ts'

const SPELL_MS = 10_000

const data = await agedFolder(5_000_000)
const server = await startPinfall({ data })
const { desk } = server.alley
await desk.call(makeBackup)
const calls = await deskCalls(server.alley)
const [{ id: into }, ...others] = (await desk.call(searchBowlers, { name: 'ann' })).bowlers
const file = new Blob([longHistory(100_000)])
const house = await fillHouse(server)
await house.flatOut(2)

const again = (work) => async () => {
  for (const end = performance.now() + SPELL_MS; performance.now() < end; ) await work()
}

/** In another process, as it would be on another computer, so that reading it does not delay the timing of balls. */
const curl = (path, ...flags) =>
  promisify(execFile)('nice', [
    'curl',
    '-s',
    '--compressed',
    '-o',
    '/dev/null',
    ...flags,
    server.alley.server.url + path,
  ])

const download = ({ path }) => curl(path, '--fail', '--oauth2-bearer', desk.token)

/** What the disk itself takes meanwhile to sync one page of another file. */
async function syncTimes(work) {
  const probe = await open(join(data, 'probe'), 'w')
  const taken = []
  while (!(await Promise.race([work.then(() => true), setTimeout(20)])))
    taken.push(await timed(() => probe.write(Buffer.alloc(4096), 0, 4096, 0).then(() => probe.sync())))
  await probe.close()
  return taken
}

const works = {
  nothing: () => setTimeout(SPELL_MS),
  "a 48-team season's standings": again(() => fetched(desk, getStandings, { league: 1 })),
  'every page of the desk': again(async () => {
    for (const [, ...call] of calls) await fetched(desk, ...call)
  }),
  'entering a 48-team season': () => enterSeason(desk, seasons[1]),
  'an import of 100,000 rows': () => bringIn(desk, file),
  'an export of all games': () => download(exportGames),
  'an export of the log': () => download(exportLog),
  backups: again(() => desk.call(makeBackup)),
  'a backup from the command line': () => pinfallLater(['backup', data, '--data', data]),
  'a guest asking for every lane, 8 at a time': () =>
    curl(`${listLanes.path}?n=[1-20000]`, '-Z', '--parallel-max', '8'),
  'merging bowlers, and forgetting one': async () => {
    for (const { id } of others) await desk.call(mergeBowler, { bowler: id, into })
    await desk.call(forgetBowler, { bowler: into })
    await setTimeout(5000)
  },
}

const rows = []
const only = new RegExp(process.argv[2] ?? '')
for (const [during, work] of Object.entries(works).filter(([name]) => only.test(name))) {
  const working = work()
  const [{ p50, p99, worst, timed: balls }, syncs] = await Promise.all([house.paced(working), syncTimes(working)])
  rows.push({
    during,
    seconds: balls / 100,
    'p50 ms': p50,
    'p99 ms': p99,
    'to quiet': times(p99 / (rows[0]?.['p99 ms'] ?? p99)),
    'worst ms': worst,
    "the disk's own p99 ms": percentile(syncs, 0.99),
  })
}
await server.stop()
printTable("A ball's time while the desk works", rows)
