import { replay } from '../../shared/lane/evolve.ts'
import type { Party } from '../../shared/lane/state.ts'
import type { Db } from './connection.ts'
import { partyLogs } from './log.ts'

/** The parties that bowled in these matches and have left, oldest first. */
export async function closedMatchParties(db: Db, matches: number[]): Promise<Party[]> {
  const rows = await db.party.findMany({ where: { matchId: { in: matches } }, select: { id: true, closedAt: true } })
  const ids = rows.flatMap(({ id, closedAt }) => (closedAt === null ? [] : id))
  return [...(await partyLogs(db, ids)).values()].flatMap((log) => replay(log) ?? [])
}
