import type { z } from 'zod'
import type { Db } from './connection.ts'

/** A named value kept as JSON, for what needs no table of its own. */
export function setting<Schema extends z.ZodType>(name: string, schema: Schema) {
  return {
    async read(db: Db): Promise<z.output<Schema> | undefined> {
      const row = await db.setting.findUnique({ where: { name } })
      return row ? schema.parse(JSON.parse(row.value)) : undefined
    },
    async write(db: Db, next: z.output<Schema>): Promise<void> {
      const value = JSON.stringify(next)
      await db.setting.upsert({ where: { name }, create: { name, value }, update: { value } })
    },
  }
}
