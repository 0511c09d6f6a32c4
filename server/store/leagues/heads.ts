import { notFound } from '../../refused.ts'
import type { Db } from '../connection.ts'

const WITHOUT_FACTS = { facts: true, hidden: true } as const

/** Every season of every league, newest first. */
export const listLeagueRows = (db: Db) =>
  db.league.findMany({ where: { hidden: false }, omit: WITHOUT_FACTS, orderBy: { id: 'desc' } })

export type LeagueHead = Awaited<ReturnType<typeof listLeagueRows>>[number]

export async function leagueHead(db: Db, id: number): Promise<LeagueHead> {
  const head = await db.league.findUnique({ where: { id, hidden: false }, omit: WITHOUT_FACTS })
  if (!head) throw notFound(`league ${id}`)
  return head
}

export const closedLeagues = async (db: Db): Promise<number[]> =>
  (await db.league.findMany({ where: { closed: true }, select: { id: true } })).map(({ id }) => id)

export const saveSecretary = (db: Db, lineage: number, secretary: string | null) =>
  db.league.updateMany({ where: { lineage }, data: { secretary } })
