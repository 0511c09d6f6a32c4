import { type Recorded, renumbered } from '../../../shared/league/edits/record.ts'
import { SERVER } from '../../access/caller.ts'
import type { Db } from '../connection.ts'
import type { StoredEvent } from '../event-rows.ts'
import { Prisma } from '../generated/client.ts'

const A_PAGE = 50

export interface Signed {
  by: string
  reason: string
}

/** The event that a change is. It is saved with that event, before what it moved has been worked out. */
export interface Untraced {
  party: number
  command: string
}

const untracedText = ({ party, command }: Untraced) =>
  JSON.stringify({ phrases: [], effects: [], moreEffects: 0, untraced: { party, command } })

/** Puts on record each of these events, from after its party left, that belongs to a league's match. */
export const recordCorrections = (events: StoredEvent[]) => Prisma.sql`
  INSERT INTO LeagueChange (league, time, "by", reason, outcome)
  SELECT league, value ->> 1, coalesce((SELECT label FROM "Key" k WHERE k.id = value ->> 2), ${SERVER.label}),
    'A ball was corrected', value ->> 3
  FROM json_each(${JSON.stringify(events.map((event) => [event.party, event.time, event.actor, untracedText(event)]))})
  CROSS JOIN Party ON Party.id = value ->> 0 CROSS JOIN LeagueMatch ON LeagueMatch.id = Party.matchId`

export async function completeChange(db: Db, league: number, event: Untraced, recorded: Recorded): Promise<void> {
  const row = await db.leagueChange.findFirst({
    where: { league, outcome: untracedText(event) },
    orderBy: { id: 'desc' },
    select: { id: true },
  })
  if (row) await db.leagueChange.updateMany({ where: row, data: { outcome: JSON.stringify(recorded) } })
}

export async function addChange(
  db: Db,
  league: number,
  { by, reason }: Signed,
  recorded: Recorded,
  idOf = (bowler: number) => bowler,
): Promise<void> {
  const outcome = JSON.stringify(renumbered(recorded, idOf))
  await db.leagueChange.create({ data: { league, time: Date.now(), by, reason, outcome }, select: { id: true } })
}

export async function changesBefore(db: Db, league: number, before: number | undefined) {
  const where = { league, ...(before && { id: { lt: before } }) }
  const rows = await db.leagueChange.findMany({
    where,
    omit: { league: true },
    orderBy: { id: 'desc' },
    take: A_PAGE + 1,
  })
  const changes = rows.slice(0, A_PAGE).map(({ outcome, ...change }) => ({
    ...change,
    recorded: JSON.parse(outcome) as Recorded & { untraced?: Untraced },
  }))
  return { changes, next: rows.length > A_PAGE ? (changes.at(-1)?.id ?? null) : null }
}
