import { z } from 'zod'
import { type Db, jsonOf } from '../connection.ts'
import { setting } from '../settings.ts'

/** Whether the file's free space may still hold a copy of a forgotten name. */
export const leftovers = setting('leftovers', z.boolean())

export const fileBytes = (db: Db) =>
  jsonOf<number>(
    db.$queryRaw`SELECT json_quote(page_count * page_size) AS json FROM pragma_page_count, pragma_page_size`,
  )

/** Writes the whole file anew, which leaves nothing that was deleted. Not within a transaction. */
export const rewriteFile = (db: Db) => db.$executeRaw`VACUUM`

/** Moves the write-ahead log into the file and empties it. While a job is reading it fails, and waits for nothing. */
export async function emptyLog(db: Db): Promise<boolean> {
  const [usual] = await db.$queryRaw<{ timeout: number }[]>`PRAGMA busy_timeout`
  await db.$queryRaw`PRAGMA busy_timeout = 0`
  const [result] = await db.$queryRaw<{ busy: number }[]>`PRAGMA wal_checkpoint(TRUNCATE)`
  await db.$queryRawUnsafe(`PRAGMA busy_timeout = ${Number(usual?.timeout)}`)
  return Number(result?.busy) === 0
}
