import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { packageRoot } from '../root.ts'
import { type Connection, quoted, rowsOf, withConnection } from './connection.ts'
import { copyOver } from './copy.ts'
import { fromNewerVersion, notPinfall } from './soundness.ts'

export const MIGRATIONS = join(packageRoot, 'prisma', 'migrations')

/** The migrations that a database still needs. One that is not Pinfall's, or is a newer Pinfall's, is refused. */
export async function pendingMigrations(connection: Connection, file: string, migrations = MIGRATIONS) {
  const known = readdirSync(migrations).sort()
  const tables = (await rowsOf(connection, "SELECT name FROM sqlite_master WHERE type = 'table'")).flat()
  if (tables.length === 0) return { pending: known, isNew: true }
  if (!tables.includes('_Migration')) throw notPinfall(file)
  const applied = (await rowsOf(connection, 'SELECT name FROM _Migration')).flat().map(String)
  if (applied.some((name) => !known.includes(name))) throw fromNewerVersion(file)
  return { pending: known.filter((name) => !applied.includes(name)), isNew: false }
}

interface MigrateOptions {
  migrations?: string
  /** Where a database that holds data is copied first. */
  copyTo?: string
}

/** Creates the database or brings it up to date. All or none of it is applied. */
export const migrate = (file: string, { migrations = MIGRATIONS, copyTo }: MigrateOptions = {}): Promise<void> =>
  withConnection(file, async (connection) => {
    const { pending, isNew } = await pendingMigrations(connection, file, migrations)
    await connection.executeScript('PRAGMA journal_mode = WAL')
    if (pending.length === 0) return
    if (copyTo && !isNew) await copyOver(connection, copyTo)
    const steps = pending.map(
      (name) =>
        `${readFileSync(join(migrations, name, 'migration.sql'), 'utf8')};\nINSERT INTO _Migration VALUES (${quoted(name)});`,
    )
    await connection.executeScript(`PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE;
      CREATE TABLE IF NOT EXISTS _Migration (name TEXT PRIMARY KEY);
      ${steps.join('\n')} COMMIT;`)
  })
