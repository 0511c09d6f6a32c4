import type { Bowler } from '../../../shared/api/bowlers.ts'
import { type Db, jsonOf } from '../connection.ts'
import { Prisma, type Bowler as Row } from '../generated/client.ts'
import { listOf } from '../json-rows.ts'

const SHOWN = { id: true, name: true, onFile: true } as const

export const bowlersOnFile = (db: Db) =>
  jsonOf<Bowler[]>(db.$queryRaw`
    SELECT json_group_array(json_object('id', id, 'name', name, 'onFile', json('true'))) AS json
    FROM Bowler WHERE onFile = 1 AND mergedInto IS NULL AND NOT forgotten`)

/** Those with a game, latest first. SQLite sets case aside for A to Z only, so other letters are tried with a capital too. */
export function walkInsStarting(db: Db, start: string, limit: number): Promise<Bowler[]> {
  const starts = [start, start.charAt(0).toUpperCase() + start.slice(1).toLowerCase()]
  return jsonOf(db.$queryRaw`
    SELECT json_group_array(json_object('id', id, 'name', name, 'onFile', json('false'))) AS json FROM (
      SELECT id, name FROM Bowler WHERE +mergedInto IS NULL AND NOT forgotten AND id IN (
        SELECT walkIn.id FROM json_each(${JSON.stringify(starts)}) CROSS JOIN Bowler walkIn INDEXED BY Bowler_name_idx
        WHERE NOT onFile AND name >= value COLLATE NOCASE AND name < (value || char(1114111)) COLLATE NOCASE)
        AND EXISTS (SELECT 1 FROM Game WHERE bowler = Bowler.id)
      ORDER BY id DESC LIMIT ${limit})`)
}

export async function bowlerRow(db: Db, id: number): Promise<Row | undefined> {
  const [row] = await db.$queryRaw<Row[]>`SELECT * FROM Bowler WHERE id = ${id}`
  return row
}

export const mergedInto = (db: Db, id: number): Promise<Bowler[]> =>
  db.bowler.findMany({ where: { mergedInto: id }, select: SHOWN })

/** A bowler's own id, and those of the records that went into theirs. */
export const idsOf = async (db: Db, id: number): Promise<number[]> => [
  id,
  ...(await mergedInto(db, id)).map((merged) => merged.id),
]

export const addBowler = (db: Db, name: string): Promise<Bowler> =>
  db.bowler.create({ data: { name, onFile: true }, select: SHOWN })

export const saveBowler = (db: Db, id: number, data: Partial<Omit<Bowler, 'id'>>): Promise<Bowler> =>
  db.bowler.update({ where: { id }, data, select: SHOWN })

export const joinBowlers = (from: number, into: Bowler): Prisma.Sql[] => [
  Prisma.sql`UPDATE Bowler SET mergedInto = ${into.id} WHERE id = ${from} OR mergedInto = ${from}`,
  Prisma.sql`UPDATE Bowler SET onFile = ${into.onFile} WHERE id = ${into.id}`,
  Prisma.sql`UPDATE Game SET bowler = ${into.id} WHERE bowler = ${from}`,
]

export const partBowlers = (id: number, from: number): Prisma.Sql[] => [
  Prisma.sql`UPDATE Game SET bowler = ${id} WHERE bowler = ${from} AND line = ${id}`,
  Prisma.sql`UPDATE Bowler SET mergedInto = NULL WHERE id = ${id}`,
]

/** By bowler: the time of their last game on the lanes, and the date of their last from paper or a file. */
export const lastGames = (db: Db, ids: readonly number[]) =>
  jsonOf<Record<number, { time: number | null; date: string }>>(db.$queryRaw`
    SELECT json_group_object(value, json_object(
      'time', (SELECT max(time) FROM Game WHERE bowler = value),
      'date', (SELECT max(max(
          coalesce((SELECT max(date) FROM LeagueScore WHERE bowler = Bowler.id AND kind = 'bowled'), ''),
          coalesce((SELECT max(date) FROM ImportedGame WHERE bowler = Bowler.id), '')))
        FROM Bowler WHERE Bowler.id = value OR mergedInto = value))) AS json
    FROM json_each(${JSON.stringify(ids)})`)

export const forgottenAmong = (db: Db, ids: readonly number[]) =>
  jsonOf<number[]>(db.$queryRaw`
    SELECT json_group_array(id) AS json FROM Bowler
    WHERE forgotten AND id IN ${listOf(ids)}`)
