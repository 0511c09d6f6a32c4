import type { Db } from '../connection.ts'

export const honourRulings = async (db: Db): Promise<Map<string, boolean>> =>
  new Map((await db.honour.findMany()).map(({ id, confirmed }) => [id, confirmed]))

export const saveRuling = (db: Db, id: string, confirmed: boolean) =>
  db.honour.upsert({ where: { id }, create: { id, confirmed }, update: { confirmed } })
