import type { PastImport } from '../../../shared/sheet/import-schemas.ts'
import type { KnownName } from '../../../shared/sheet/matching.ts'
import { notFound, Refused } from '../../refused.ts'
import { type Db, jsonOf } from '../connection.ts'
import type { Import } from '../generated/client.ts'
import { matchParties } from '../leagues/on-lanes.ts'

export type ImportRow = Import

const PAGE = 20

const PAST = {
  id: true,
  fileName: true,
  time: true,
  games: true,
  bowlers: true,
  newBowlers: true,
  league: true,
} as const

export async function pastImports(db: Db, before?: number) {
  const where = { visible: true, ...(before && { id: { lt: before } }) }
  const found = await db.import.findMany({ where, select: PAST, orderBy: { id: 'desc' }, take: PAGE + 1 })
  return { imports: found.slice(0, PAGE), next: found.length > PAGE ? (found[PAGE - 1]?.id ?? null) : null }
}

export const importWithSum = (db: Db, sum: string): Promise<PastImport | null> =>
  db.import.findFirst({ where: { sum, visible: true }, select: PAST })

/** The one write that takes an import back. A league that has gone on to the lanes is the alley's own by now. */
export async function hideImport(db: Db, id: number): Promise<void> {
  const row = await db.import.findFirst({ where: { id, visible: true } })
  if (!row) throw notFound('such import')
  if (row.league) {
    if ((await matchParties(db, row.league)).length > 0)
      throw new Refused(409, 'HAS_SCORES', 'That league has bowled on the lanes since, so it cannot be taken back.')
    await db.league.updateMany({ where: { id: row.league }, data: { hidden: true } })
  }
  await markImport(db, id, { visible: false })
}

/** What a stop or a failed write left half done. */
export const unsettledImports = (db: Db) =>
  db.import.findMany({ where: { OR: [{ visible: false }, { filed: false }] } })

export const markImport = (db: Db, id: number, data: Partial<Pick<Import, 'visible' | 'filed' | 'league'>>) =>
  db.import.update({ where: { id }, data })

export const dropImport = (db: Db, id: number) => db.import.delete({ where: { id } })

/** The names of the bowlers on file, and then those of the records that were merged into them. */
export const knownNames = (db: Db) =>
  jsonOf<KnownName[]>(db.$queryRaw`
    SELECT json_group_array(json_object('id', id, 'name', name)) AS json FROM (
      SELECT id, name FROM Bowler WHERE onFile = 1 AND mergedInto IS NULL AND NOT forgotten
      UNION ALL
      SELECT known.id, alias.name FROM Bowler alias JOIN Bowler known ON known.id = alias.mergedInto
      WHERE alias.mergedInto IS NOT NULL AND alias.onFile AND known.onFile AND NOT known.forgotten)`)

/** What tells a bowler's imported games apart, for those of a span of days. */
export const importedKeys = (db: Db, bowler: number, from: string, to: string) =>
  jsonOf<string[]>(db.$queryRaw`
    SELECT json_group_array(date || ' ' || game || ' ' || total) AS json FROM ImportedGame
    WHERE bowler IN (SELECT id FROM Bowler WHERE id = ${bowler} OR mergedInto = ${bowler})
      AND date BETWEEN ${from} AND ${to} AND importId IN (SELECT id FROM Import WHERE visible)`)
