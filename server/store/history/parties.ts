import type { Db } from '../connection.ts'

export const openingTime = async (db: Db, party: number): Promise<number | undefined> =>
  (await db.party.findUnique({ where: { id: party }, select: { openedAt: true } }))?.openedAt

export const sendersById = (db: Db, ids: number[]) =>
  db.key.findMany({ where: { id: { in: [...new Set(ids)] } }, select: { id: true, label: true } })
