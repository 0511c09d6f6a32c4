import { setImmediate } from 'node:timers/promises'
import pLimit from 'p-limit'
import { seasonNameOf } from '../../shared/league/roll-over.ts'
import type { LeagueScore } from '../../shared/league/schemas.ts'
import { scoreWithBowlerId, withBowlerIds } from '../../shared/sheet/bowler-ids.ts'
import type { ImportChoices, Preview, Progress } from '../../shared/sheet/import-schemas.ts'
import { Refused } from '../refused.ts'
import type { Database } from '../store/database.ts'
import { BATCH_ROWS, type Batch, inBatches } from '../store/in-batches.ts'
import type { Jobs } from '../store/jobs.ts'
import { eraseLeague, foundLeague } from '../store/leagues/found.ts'
import * as batches from '../store/records/batches.ts'
import { dropImport, hideImport, type ImportRow, markImport, unsettledImports } from '../store/records/imports.ts'
import { type Gauge, newGauge, readGauge, setGauge } from './gauge.ts'
import { batchAt } from './parcel.ts'
import { type Plan, planImport, type ScoreFile } from './plan.ts'

const PROGRESS_MS = 200

interface Surroundings {
  database: Database
  jobs: Jobs
  onProgress(progress: Progress | null): void
  /** The bowlers who are on a lane now. */
  seated(): number[]
}

function outOfMemory(error: NodeJS.ErrnoException): never {
  if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error
  throw new Refused(
    413,
    'TOO_LARGE',
    'This computer has too little memory for the file. Split it, and bring in each part.',
  )
}

/** Brings files in and takes them back, one at a time, in commits so small that no ball has long to wait. */
export function importer({ database, jobs, onProgress, seated }: Surroundings) {
  const oneAtATime = pLimit(1)
  const latest = new WeakMap<ScoreFile, ImportChoices>()
  let isStopping = false

  const inTurn = <Value>(work: (gauge: Gauge) => Promise<Value>) =>
    oneAtATime(() => {
      const gauge = newGauge()
      const timer = setInterval(() => onProgress(readGauge(gauge)), PROGRESS_MS)
      return work(gauge).finally(() => {
        clearInterval(timer)
        onProgress(null)
      })
    })

  const commitAll = (count: number, batch: Batch, tell?: (done: number, total: number) => void) =>
    inBatches(database, count, (from, to) => {
      if (isStopping) throw new Refused(503, 'NOT_SAVED', 'The server is stopping.')
      tell?.(from, count)
      return batch(from, to)
    })

  /** Finishes each import that is visible, and erases each that is not. Any part of this can be done twice. */
  async function settle(gauge: Gauge): Promise<void> {
    for (const row of await database.read(unsettledImports)) {
      if (row.visible) {
        await commitAll(row.newBowlers, (from, to) => batches.fileBowlers(row, from, to))
        await database.write((db) => markImport(db, row.id, { filed: true }))
        continue
      }
      if (row.league) await eraseLeague(database, row.league)
      else await commitAll(row.games, (from, to) => batches.eraseGames(row, from, to), setGauge(gauge, 'removing'))
      await commitAll(row.newBowlers, (from, to) => batches.eraseBowlers(row, from, to, seated()))
      await database.write((db) => dropImport(db, row.id))
    }
  }

  async function write(row: ImportRow, { names, games, season }: Plan, name: string, by: string, gauge: Gauge) {
    setGauge(gauge, 'saving')(0, null)
    await commitAll(names.count, async (from) => batches.addBowlers(row, from, await batchAt(names, from)))
    if (!season) {
      const addGames: Batch = async (from) => batches.addGames(row, from, await batchAt(games, from))
      await commitAll(games.count, addGames, setGauge(gauge, 'saving'))
      return database.write((db) => markImport(db, row.id, { visible: true }))
    }
    const idOf = (id: number) => (id < 0 ? row.firstBowler - 1 - id : id)
    const facts = withBowlerIds(season, idOf)
    for (let from = 0; from < games.count; from += BATCH_ROWS) {
      const scores: LeagueScore[] = JSON.parse(await batchAt(games, from))
      facts.scores.push(...scores.map((score) => scoreWithBowlerId(score, idOf)))
      await setImmediate()
    }
    const dates = facts.weeks.flatMap(({ date }) => date ?? []).sort()
    const seasonName = dates[0] ? seasonNameOf(dates[0], dates.at(-1)) : 'Imported'
    const founding = { name, seasonName, facts, by, reason: 'Imported from a score sheet' }
    const league = await foundLeague(database, founding, (db, league) =>
      markImport(db, row.id, { visible: true, league }),
    )
    return { ...row, league }
  }

  const read = (file: ScoreFile, choices: ImportChoices, gauge: Gauge, withPlan: boolean) =>
    jobs.run(planImport, { file, choices, gauge, withPlan }).catch(outOfMemory)

  return {
    settle: () => inTurn(settle),
    /** Of the previews of one file that wait, only the last is worked out. */
    preview(file: ScoreFile, choices: ImportChoices): Promise<Preview> {
      latest.set(file, choices)
      return inTurn(async (gauge) => {
        if (latest.get(file) !== choices) throw new Refused(409, 'STALE', 'A later preview of this file was asked for.')
        return (await read(file, choices, gauge, false)).preview
      })
    },
    /** Imports the file if its preview is ready. */
    bringIn: (file: ScoreFile, choices: ImportChoices, by: string) =>
      inTurn(async (gauge) => {
        const { preview, plan } = await read(file, choices, gauge, true)
        if (!plan) return { preview, imported: null }
        const { games, bowlers, newBowlers } = preview
        const head = { fileName: file.name, sum: plan.sum, games, bowlers, newBowlers }
        const row = await database.write((db) => batches.beginImport(db, head))
        // Whatever cannot be settled now, as on a full disk, is settled by the next import or the next start.
        const { id, fileName, time, league } = await write(row, plan, preview.league?.name ?? '', by, gauge).finally(
          () => settle(gauge).catch(() => {}),
        )
        return { preview, imported: { id, fileName, time, games, bowlers, newBowlers, league } }
      }),
    takeBack: (id: number) =>
      inTurn(async (gauge) => {
        await database.write((db) => hideImport(db, id))
        await settle(gauge)
      }),
    stop(): void {
      isStopping = true
    },
  }
}
