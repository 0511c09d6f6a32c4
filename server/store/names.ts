import type { Db } from './connection.ts'
import { listOf } from './json-rows.ts'

/** A bowler as they are known today, after any merge. */
export interface KnownBowler {
  id: number
  name: string
  onFile: boolean
}

/** Keyed by the id asked for, which after a merge is not the bowler's own. */
export async function bowlersById(db: Db, ids: readonly number[]): Promise<Map<number, KnownBowler>> {
  if (ids.length === 0) return new Map()
  const rows = await db.$queryRaw<(KnownBowler & { asked: number })[]>`
    SELECT asked.id AS asked, known.id, known.name, known.onFile
    FROM Bowler asked JOIN Bowler known ON known.id = coalesce(asked.mergedInto, asked.id)
    WHERE asked.id IN ${listOf(ids)}`
  return new Map(rows.map(({ asked, ...bowler }) => [asked, bowler]))
}
