import type { z } from 'zod'
import type { Db } from './connection.ts'

/** A named value kept as JSON, for what needs no table of its own. */
export interface Setting<Value> {
  read(db: Db): Promise<Value | undefined>
  write(db: Db, next: Value): Promise<void>
}

export function setting<Schema extends z.ZodType>(name: string, schema: Schema): Setting<z.output<Schema>> {
  return {
    async read(db) {
      const row = await db.setting.findUnique({ where: { name } })
      return row ? schema.parse(JSON.parse(row.value)) : undefined
    },
    async write(db, next) {
      const value = JSON.stringify(next)
      await db.setting.upsert({ where: { name }, create: { name, value }, update: { value } })
    },
  }
}
