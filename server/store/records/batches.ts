import type { Db } from '../connection.ts'
import { Prisma } from '../generated/client.ts'
import { cells, listOf, overJson } from '../json-rows.ts'
import { lastIds } from '../log.ts'
import type { ImportRow } from './imports.ts'

/** A bowler is an id, or -1 for the first that the import adds, -2 for the second, and so on. */
export type GameRow = [
  bowler: number,
  date: string | null,
  lane: number | null,
  game: number,
  kind: string,
  total: number,
  balls: string | null,
  label: string | null,
]

type Head = Pick<ImportRow, 'fileName' | 'sum' | 'games' | 'bowlers' | 'newBowlers'>

/** An import that nothing can see yet, with a run of ids set aside for its games and one for its new bowlers. */
export async function beginImport(db: Db, head: Head): Promise<ImportRow> {
  const firstBowler = (await lastIds(db)).bowler + 1
  const last = await db.import.findFirst({ orderBy: { id: 'desc' } })
  if (head.newBowlers > 0) {
    // SQLite never gives out an id below one that it has seen.
    const id = firstBowler + head.newBowlers - 1
    await db.bowler.create({ data: { id, name: '' } })
    await db.bowler.delete({ where: { id } })
  }
  const firstGame = last ? last.firstGame + last.games : 1
  return db.import.create({ data: { ...head, time: Date.now(), firstBowler, firstGame } })
}

export const addBowlers = ({ firstBowler }: ImportRow, from: number, names: string) => Prisma.sql`
  INSERT INTO Bowler (id, name) SELECT ${firstBowler + from} + key, value FROM json_each(${names})`

export const addGames = ({ id, firstBowler, firstGame }: ImportRow, from: number, rows: string) => Prisma.sql`
  WITH given(at, bowler, date, lane, game, kind, total, balls, label) AS (SELECT key, ${cells(8)} ${overJson(rows)})
  INSERT INTO ImportedGame (id, importId, bowler, date, lane, game, kind, total, balls, label)
  SELECT ${firstGame + from} + at, ${id}, iif(bowler < 0, ${firstBowler - 1} - bowler, bowler), date, lane, game, kind, total, balls, label
  FROM given`

const idsFrom = (first: number, from: number, to: number) => Prisma.sql`id >= ${first + from} AND id < ${first + to}`

export const fileBowlers = ({ firstBowler }: ImportRow, from: number, to: number) => Prisma.sql`
  UPDATE Bowler SET onFile = 1 WHERE ${idsFrom(firstBowler, from, to)} AND NOT forgotten`

export const eraseGames = ({ firstGame }: ImportRow, from: number, to: number) => Prisma.sql`
  DELETE FROM ImportedGame WHERE ${idsFrom(firstGame, from, to)}`

/** A bowler who was on file may have a seat in some party's log, so they keep their row, as a walk-in does. */
export function eraseBowlers({ firstBowler, filed }: ImportRow, from: number, to: number, seated: number[]) {
  const unused = Prisma.sql`${idsFrom(firstBowler, from, to)} AND mergedInto IS NULL
    AND id NOT IN ${listOf(seated)}
    AND NOT EXISTS (SELECT 1 FROM Bowler other WHERE other.mergedInto = Bowler.id)
    AND NOT EXISTS (SELECT 1 FROM Game WHERE bowler = Bowler.id)
    AND NOT EXISTS (SELECT 1 FROM ImportedGame WHERE bowler = Bowler.id)
    AND NOT EXISTS (SELECT 1 FROM LeagueMember WHERE bowler = Bowler.id)
    AND NOT EXISTS (SELECT 1 FROM LeagueScore WHERE bowler = Bowler.id)`
  return filed
    ? Prisma.sql`UPDATE Bowler SET onFile = 0 WHERE ${unused}`
    : Prisma.sql`DELETE FROM Bowler WHERE ${unused}`
}
