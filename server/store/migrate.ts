import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Refused } from '../refused.ts'
import { packageRoot } from '../root.ts'
import { adapterFor, type Connection, rowsOf } from './connection.ts'

export const MIGRATIONS = join(packageRoot, 'prisma', 'migrations')

const quoted = (text: string) => `'${text.replaceAll("'", "''")}'`

async function appliedMigrations(connection: Connection, file: string): Promise<string[]> {
  const tables = (await rowsOf(connection, "SELECT name FROM sqlite_master WHERE type = 'table'")).flat()
  if (tables.length === 0) return []
  if (!tables.includes('_Migration')) {
    throw new Refused(
      409,
      'NOT_PINFALL',
      `${file} is not a Pinfall database. Move it away, or choose another folder with --data.`,
    )
  }
  return (await rowsOf(connection, 'SELECT name FROM _Migration')).flat().map(String)
}

/** Creates the database or brings it up to date, after copying one that holds data. All or none of it is applied. */
export async function migrate(file: string, migrations = MIGRATIONS): Promise<void> {
  const connection = await adapterFor(file, 5000).connect()
  try {
    const known = readdirSync(migrations).sort()
    const applied = await appliedMigrations(connection, file)
    if (applied.some((name) => !known.includes(name))) {
      throw new Refused(
        409,
        'NEWER_DATA',
        `${file} was written by a newer Pinfall. Install that version, or restore an older backup.`,
      )
    }
    await connection.executeScript('PRAGMA journal_mode = WAL')
    const pending = known.filter((name) => !applied.includes(name))
    if (pending.length === 0) return
    if (applied.length > 0) {
      const copy = join(dirname(file), 'backups', `before-${pending[0]}-${Date.now()}.db`)
      mkdirSync(dirname(copy), { recursive: true, mode: 0o700 })
      await connection.executeScript(`VACUUM INTO ${quoted(copy)}`)
    }
    const steps = pending.map(
      (name) =>
        `${readFileSync(join(migrations, name, 'migration.sql'), 'utf8')};\nINSERT INTO _Migration VALUES (${quoted(name)});`,
    )
    await connection.executeScript(`PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE;
      CREATE TABLE IF NOT EXISTS _Migration (name TEXT PRIMARY KEY);
      ${steps.join('\n')} COMMIT;`)
  } finally {
    await connection.dispose()
  }
}
