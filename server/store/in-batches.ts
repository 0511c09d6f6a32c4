import { setTimeout } from 'node:timers/promises'
import type { Database } from './database.ts'
import type { Prisma } from './generated/client.ts'

/** How many rows one commit takes. A ball may have to wait for it. */
export const BATCH_ROWS = 150

/** The statement for some rows of a long write. They count from 0, and `to` is left out. */
export type Batch = (from: number, to: number) => Prisma.Sql | Promise<Prisma.Sql>

export async function inBatches(database: Database, count: number, batch: Batch): Promise<void> {
  for (let from = 0; from < count; from += BATCH_ROWS) {
    const statement = await batch(from, Math.min(count, from + BATCH_ROWS))
    await database.readAndCommit((_db, commit) => commit([statement]))
    // A pause, and not just a turn of the loop, lets a ball that waited go all its way before the next batch.
    await setTimeout(1)
  }
}
