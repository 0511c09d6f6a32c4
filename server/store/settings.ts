import type { z } from 'zod'
import type { Db } from './connection.ts'
import type { Database } from './database.ts'
import { Prisma } from './generated/client.ts'

/** A named value kept as JSON, for what needs no table of its own. */
export interface Setting<Value> {
  read(db: Db): Promise<Value | undefined>
  write(db: Db, next: Value): Promise<void>
  /** The same write, for a commit. */
  statement(next: Value): Prisma.Sql
}

export function setting<Schema extends z.ZodType>(name: string, schema: Schema): Setting<z.output<Schema>> {
  const statement = (next: z.output<Schema>) =>
    Prisma.sql`INSERT OR REPLACE INTO Setting (name, value) VALUES (${name}, ${JSON.stringify(next)})`
  return {
    statement,
    async read(db) {
      const row = await db.setting.findUnique({ where: { name } })
      return row ? schema.parse(JSON.parse(row.value)) : undefined
    },
    async write(db, next) {
      await db.$executeRaw(statement(next))
    },
  }
}

/** The stored value; `first` is stored if there is none yet. */
export async function readOrBegin<Value>(
  database: Database,
  { read, write }: Setting<Value>,
  first: Value,
): Promise<Value> {
  const stored = await database.read(read)
  if (stored === undefined) await database.write((db) => write(db, first))
  return stored ?? first
}
