import { statSync } from 'node:fs'
import Database from 'libsql/promise'
import { z } from 'zod'
import { setting } from '../settings.ts'

/**
 * Whether the file or its write-ahead log may still hold a copy of a forgotten name. Even `secure_delete` misses some:
 * a page that splits keeps stale bytes of the rows that it gave away.
 */
export const leftovers = setting('leftovers', z.boolean())

/** On a connection and a thread of its own. It takes the write lock, so the caller holds the database's turn. */
function aside(file: string, statement: string): Promise<void> {
  const connection = new Database(file, {})
  return connection.exec(statement).finally(() => connection.close())
}

/** Writes the whole file anew, which leaves nothing that was deleted. */
export const rewriteFile = (file: string) => aside(file, 'VACUUM')

/** Moves the write-ahead log into the file and empties it. While a job is reading it fails, and waits for nothing. */
export async function emptyLog(file: string): Promise<boolean> {
  await aside(file, 'PRAGMA wal_checkpoint(TRUNCATE)')
  return !statSync(`${file}-wal`, { throwIfNoEntry: false })?.size
}
