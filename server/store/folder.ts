import { chmodSync, existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Logger } from 'pino'
import { Refused } from '../refused.ts'
import { withConnection } from './connection.ts'
import { type Database, openDatabase } from './database.ts'
import { lockFolder } from './lock.ts'
import { migrate, pendingMigrations } from './migrate.ts'
import { damaged, flawsOf, whyNotOpened } from './soundness.ts'

/** A larger file is not read through at the start, which would grow slow with the years. Each backup reads all of it. */
const CHECKED_AT_START_BYTES = 32 * 2 ** 20

export const databaseFile = (folder: string) => join(folder, 'pinfall.db')

export const backupsFolder = (folder: string) => join(folder, 'backups')

/** A file name for a copy made now, which sorts by time. */
export const copyName = (reason: 'pinfall' | 'before-upgrade' | 'before-restore') =>
  `${reason}-${new Date().toISOString().replaceAll(':', '-')}.db`

const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0

/** Makes the folder private and takes it for this process alone. Resolves to what lets it go. */
export function takeFolder(folder: string): Promise<() => Promise<void>> {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  // A folder that holds other things is the owner's to manage. The files made here are private all the same.
  if (readdirSync(folder).length === 0) chmodSync(folder, 0o700)
  mkdirSync(backupsFolder(folder), { recursive: true, mode: 0o700 })
  return lockFolder(folder)
}

export function existingDatabase(folder: string): string {
  const file = databaseFile(folder)
  if (!existsSync(file))
    throw new Refused(404, 'NO_DATA', `${folder} holds no Pinfall data. Name the folder with --data.`)
  return file
}

/** For commands that only read, and so may run during play. They cannot migrate, so the format must be today's. */
export async function readableDatabase(folder: string): Promise<string> {
  const file = existingDatabase(folder)
  const { pending } = await withConnection(file, (connection) => pendingMigrations(connection, file)).catch((error) => {
    throw whyNotOpened(error, file)
  })
  if (pending.length === 0) return file
  throw new Refused(409, 'OLDER_DATA', `${file} is from an older Pinfall. Start the server once, which upgrades it.`)
}

async function prepare(folder: string, file: string): Promise<void> {
  if (sizeOf(file) === 0) {
    if (readdirSync(backupsFolder(folder)).some((name) => name.endsWith('.db'))) {
      const advice = `Put a backup from ${backupsFolder(folder)} in its place with \`pinfall restore FILE\`.`
      throw new Refused(409, 'DAMAGED', `${file} is missing or empty. ${advice}`)
    }
    // SQLite gives its log and its index the permissions of the database.
    writeFileSync(file, '', { mode: 0o600 })
  } else if (sizeOf(file) <= CHECKED_AT_START_BYTES) {
    const flaws = await withConnection(file, (connection) => flawsOf(connection, 'quick_check'))
    if (flaws.length > 0) throw damaged(file)
  }
  await migrate(file, { copyTo: join(backupsFolder(folder), copyName('before-upgrade')) })
}

/** Takes a data folder, creating or migrating its database. Closing lets it go. */
export async function openFolder(folder: string, log: Logger): Promise<Database> {
  const file = databaseFile(folder)
  const unlock = await takeFolder(folder)
  await prepare(folder, file).catch(async (error) => {
    await unlock()
    throw whyNotOpened(error, file)
  })
  const database = openDatabase(file, log)
  return { ...database, close: () => database.close().finally(unlock) }
}
