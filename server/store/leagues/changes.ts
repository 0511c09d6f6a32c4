import { type Recorded, renumbered } from '../../../shared/league/edits/record.ts'
import type { Db } from '../connection.ts'

const A_PAGE = 50

export interface Signed {
  by: string
  reason: string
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
  const changes = rows
    .slice(0, A_PAGE)
    .map(({ outcome, ...change }) => ({ ...change, recorded: JSON.parse(outcome) as Recorded }))
  return { changes, next: rows.length > A_PAGE ? (changes.at(-1)?.id ?? null) : null }
}
