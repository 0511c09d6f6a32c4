import { MAX_LANES } from '../../shared/lane/limits.ts'
import { type Db, jsonOf } from './connection.ts'
import { blockIn, EVENT_COLUMNS, type EventRow, eventOf, ofParties, type StoredEvent, seatsIn } from './event-rows.ts'
import { Prisma } from './generated/client.ts'
import { listOf } from './json-rows.ts'
import { bowlersById } from './names.ts'

async function readEvents(db: Db, where: Prisma.Sql, order: Prisma.Sql): Promise<StoredEvent[]> {
  const rows = await jsonOf<EventRow[]>(db.$queryRaw`
    SELECT json_group_array(json_array(${EVENT_COLUMNS})) AS json FROM (SELECT * FROM Event WHERE ${where} ORDER BY ${order})`)
  const events = rows.map(eventOf)
  const seats = events.flatMap(({ fact }) => seatsIn(fact))
  const bowlers = await bowlersById(
    db,
    seats.map(({ id }) => id),
  )
  for (const seat of seats) seat.name = bowlers.get(seat.id)?.name ?? ''
  const openings = events.flatMap(({ party, fact }) => (fact.type === 'opened' ? [{ party, fact }] : []))
  const titled = await jsonOf<Record<number, string>>(db.$queryRaw`
    SELECT json_group_object(id, title) AS json FROM Party
    WHERE title <> '' AND id IN ${listOf(openings.map(({ party }) => party))}`)
  for (const { party, fact } of openings) if (titled[party]) fact.title = titled[party]
  return events
}

/** The whole logs of some parties, across lanes, with today's names. A party that does not exist is left out. */
export async function partyLogs(db: Db, parties: readonly number[]): Promise<Map<number, StoredEvent[]>> {
  const logs = new Map<number, StoredEvent[]>()
  if (parties.length === 0) return logs
  const where = ofParties(Prisma.sql`SELECT value AS id FROM json_each(${JSON.stringify(parties)})`)
  for (const event of await readEvents(db, where, Prisma.sql`party, n`)) {
    const log = logs.get(event.party)
    if (log) log.push(event)
    else logs.set(event.party, [event])
  }
  return logs
}

/** The stays of a lane say whose events hold a stretch of its log, so the log needs no index by lane. */
const inStretch = (lane: number, after: number, count: number) => Prisma.sql`
  ${ofParties(Prisma.sql`
    SELECT party AS id FROM Stay WHERE lane = ${lane} AND firstSeq <= ${after + count}
      AND firstSeq >= coalesce((SELECT max(firstSeq) FROM Stay WHERE lane = ${lane} AND firstSeq <= ${after + 1}), 0)`)}
  AND lane = ${lane} AND seq > ${after} AND seq <= ${after + count}`

export const laneLog = (db: Db, lane: number, after: number, count: number): Promise<StoredEvent[]> =>
  readEvents(db, inStretch(lane, after, count), Prisma.sql`seq`)

export const laneReceipts = (db: Db, lane: number, after: number, count: number) =>
  jsonOf<[commandId: string, sum: number, seq: number][]>(db.$queryRaw`
    SELECT json_group_array(json_array(commandId, commandSum, seq)) AS json FROM Event WHERE ${inStretch(lane, after, count)}`)

/** The last seq of each lane, from lane 1 on. */
export const laneSeqs = (db: Db) =>
  jsonOf<number[]>(db.$queryRaw`
    WITH RECURSIVE lanes(number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM lanes WHERE number < ${MAX_LANES})
    SELECT json_group_array(coalesce((
      SELECT max(seq) FROM Event WHERE lane = number
        AND block = (SELECT ${blockIn('party')} FROM Stay WHERE lane = number ORDER BY firstSeq DESC LIMIT 1)), 0)) AS json
    FROM lanes`)

export const openLanes = (db: Db) => db.party.findMany({ where: { closedAt: null }, select: { id: true, lane: true } })

export const lastIds = (db: Db) =>
  jsonOf<{ party: number; bowler: number }>(db.$queryRaw`
    SELECT json_object(
      'party', coalesce((SELECT max(id) FROM Party), 0),
      'bowler', coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'Bowler'), 0)) AS json`)
