import type { Party } from '../../shared/lane/state.ts'
import { summariesOf } from '../../shared/lane/summary.ts'
import { append, beginsStay, SUMMARY_COLUMNS, writeParties, writeStays } from './append.ts'
import { type Db, jsonOf } from './connection.ts'
import type { Statement } from './database.ts'
import type { StoredEvent } from './event-rows.ts'
import { Prisma } from './generated/client.ts'

export interface Replayed {
  party: Party
  log: StoredEvent[]
}

/** The parties with ids from `first` to `last`. */
export interface Stretch {
  first: number
  last: number
}

export const lastPartyId = (db: Db) =>
  jsonOf<number>(db.$queryRaw`
    SELECT CAST(coalesce(max(id), 0) AS TEXT) AS json FROM (
      SELECT max(party) AS id FROM Event UNION ALL SELECT max(id) FROM Party
      UNION ALL SELECT max(party) FROM Game UNION ALL SELECT max(party) FROM Stay)`)

/** A row of a history table as JSON text, which begins with its party. */
const rowText = (cells: unknown[]) =>
  JSON.stringify(cells.map((cell) => (typeof cell === 'boolean' ? Number(cell) : cell)))

/** What the history tables must hold for a party. */
export const rowsFor = ({ party, log }: Replayed): string[] =>
  [
    [party.id, 'Party', party.lane, party.openedAt, party.closedAt, party.match?.id],
    ...log.filter(beginsStay).map(({ lane, seq }) => [party.id, 'Stay', lane, seq]),
    ...summariesOf(party).map((summary) => [party.id, 'Game', true, ...SUMMARY_COLUMNS.map((name) => summary[name])]),
  ].map(rowText)

/** What they do hold, in the same form. */
export async function storedRows(db: Db, { first, last }: Stretch): Promise<string[]> {
  const rows = await jsonOf<unknown[][]>(db.$queryRaw`
    SELECT json_group_array(json(cells)) AS json FROM (
      SELECT json_array(id, 'Party', lane, openedAt, closedAt, matchId) AS cells FROM Party WHERE id BETWEEN ${first} AND ${last}
      UNION ALL SELECT json_array(party, 'Stay', lane, firstSeq) FROM Stay WHERE party BETWEEN ${first} AND ${last}
      UNION ALL SELECT json_array(party, 'Game',
          bowler = coalesce((SELECT mergedInto FROM Bowler WHERE Bowler.id = line), line), ${Prisma.raw(SUMMARY_COLUMNS.join())})
        FROM Game WHERE party BETWEEN ${first} AND ${last})`)
  return rows.map(rowText)
}

/** Writes some parties' history anew. One that is not among those replayed has no log, and loses its rows. */
export function rewriteHistory(ids: number[], replayed: Replayed[]): Statement[] {
  const parties = replayed.map(({ party }) => party)
  return [
    Prisma.sql`DELETE FROM Game WHERE party IN (${Prisma.join(ids)})`,
    Prisma.sql`DELETE FROM Stay WHERE party IN (${Prisma.join(ids)})`,
    Prisma.sql`DELETE FROM Party WHERE id IN (${Prisma.join(ids)})`,
    writeParties(parties),
    writeStays(replayed.flatMap(({ log }) => log.filter(beginsStay))),
    append([], parties.flatMap(summariesOf)),
  ]
}

/** The lanes whose logs do not count 1, 2, 3 and so on without a gap or a repeat. */
export const lanesWithGaps = (db: Db) =>
  jsonOf<number[]>(db.$queryRaw`
    SELECT json_group_array(lane) AS json FROM (
      SELECT lane FROM Event WHERE lane IS NOT NULL GROUP BY lane
      HAVING count(*) <> max(seq) OR sum(seq) <> max(seq) * (max(seq) + 1) / 2)`)
