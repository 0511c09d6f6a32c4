import type { Logger } from 'pino'
import { listeners } from '../listeners.ts'
import { Refused } from '../refused.ts'
import { clientFor, type Db } from './connection.ts'
import { storageFault } from './fault.ts'
import type { Prisma } from './generated/client.ts'
import { PreparingAdapter } from './prepared.ts'

const PROBE_MS = 1000
const LONGEST_WRITE_MS = 600_000

/** SQLite's own checkpoint comes after about 400 balls, inside a commit, so that ball waits. This one comes between two. */
const COMMITS_A_CHECKPOINT = 250

/** A text with a `?` for each value, as `Prisma.sql` makes it. */
export type Statement = Pick<Prisma.Sql, 'sql' | 'values'>

/** Runs statements as one synced commit. It is quicker than a Prisma transaction, which reconnects each time. */
export type Commit = (statements: Statement[]) => Promise<void>

export const cannotSave = (fault: string) =>
  new Refused(503, 'NOT_SAVED', `That was not saved, because ${fault}. It can be sent again.`)

/**
 * The one writer of a data folder. Callers take turns, so none sees another's unsaved work, and
 * every ball waits for the turns before it: a turn does a few indexed queries and nothing else.
 */
export function openDatabase(file: string, log: Logger) {
  const client = clientFor(file, new PreparingAdapter(file))
  const changes = listeners<string | null>(log)
  let queue: Promise<unknown> = Promise.resolve()
  let fault: string | null = null
  let probe: NodeJS.Timeout | undefined
  let commits = 0
  let checkpoint: NodeJS.Timeout | undefined

  function setFault(next: string | null): void {
    if (next === fault) return
    fault = next
    clearInterval(probe)
    if (next) probe = setInterval(() => tryWrite().catch(() => {}), PROBE_MS).unref()
    changes.tell(next)
  }

  async function recover(error: unknown): Promise<never> {
    if (error instanceof Refused) throw error
    // After an error libSQL can report writes as done that never reach the disk, until it connects anew.
    await client.$executeRaw`ROLLBACK`.catch(() => {})
    await client.$disconnect()
    const cause = storageFault(error)
    if (!cause) throw error
    if (!fault) log.error(error)
    setFault(cause)
    throw Object.assign(cannotSave(cause), { cause: error })
  }

  function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = queue.then(work).catch(recover)
    queue = result.catch(() => {})
    return result
  }

  /** Copies the write-ahead log into the file. If that fails, the log still holds everything. */
  const moveLog = (mode: 'PASSIVE' | 'TRUNCATE') =>
    inTurn(() => client.$queryRawUnsafe(`PRAGMA wal_checkpoint(${mode})`)).catch(() => {})

  const commit: Commit = async (statements) => {
    if (statements.length === 0) return
    if (statements.length > 1) await client.$executeRaw`BEGIN IMMEDIATE`
    for (const { sql, values } of statements) await client.$executeRawUnsafe(sql, ...values)
    if (statements.length > 1) await client.$executeRaw`COMMIT`
    setFault(null)
    if (++commits % COMMITS_A_CHECKPOINT === 0) checkpoint = setTimeout(() => moveLog('PASSIVE'))
  }

  const write = <Value>(change: (db: Db) => Promise<Value>): Promise<Value> =>
    inTurn(() => client.$transaction(change, { timeout: LONGEST_WRITE_MS }))

  const tryWrite = () =>
    inTurn(async () => {
      await client.$executeRaw`INSERT OR REPLACE INTO Setting (name, value) VALUES ('lastProbe', ${String(Date.now())})`
      setFault(null)
    })

  return {
    file,
    read: <Value>(query: (db: Db) => Promise<Value>): Promise<Value> => inTurn(() => query(client)),
    /** One transaction, synced to disk before it resolves. Throwing rolls it back. */
    write,
    /** Reads and then commits with no other turn between. */
    readAndCommit: <Value>(work: (db: Db, commit: Commit) => Promise<Value>) => inTurn(() => work(client, commit)),
    /** Why writes fail just now, or null. */
    fault: () => fault,
    onFault: changes.add,
    async close(): Promise<void> {
      clearTimeout(checkpoint)
      // This leaves all the data in the one file, for whoever copies it by hand.
      await moveLog('TRUNCATE')
      await client.$disconnect()
      clearInterval(probe)
    },
  }
}

export type Database = ReturnType<typeof openDatabase>
