import { type Role, roleSchema } from '../../shared/api/endpoint.ts'
import type { Db } from './connection.ts'
import type { Key as Row } from './generated/client.ts'

export type Key = Omit<Row, 'role' | 'lanes' | 'parties'> & { role: Role; lanes: number[]; parties: number[] }

const keyFrom = (row: Row): Key => ({
  ...row,
  role: roleSchema.parse(row.role),
  lanes: JSON.parse(row.lanes),
  parties: JSON.parse(row.parties),
})

const rowFrom = <Fields extends Omit<Key, 'id'>>(key: Fields) => ({
  ...key,
  lanes: JSON.stringify(key.lanes),
  parties: JSON.stringify(key.parties),
})

export const liveKeys = async (db: Db, now: number): Promise<Key[]> =>
  (await db.key.findMany({ where: { OR: [{ endsAt: null }, { endsAt: { gt: now } }] } })).map(keyFrom)

export const addKey = async (db: Db, key: Omit<Key, 'id'>): Promise<Key> =>
  keyFrom(await db.key.create({ data: rowFrom(key) }))

export const saveKey = async (db: Db, key: Key): Promise<Key> =>
  keyFrom(await db.key.update({ where: { id: key.id }, data: rowFrom(key) }))

/** Revokes every key, or those of some roles. */
export async function endKeys(db: Db, roles?: Role[]): Promise<void> {
  await db.key.updateMany({ where: roles ? { role: { in: roles } } : {}, data: { endsAt: 0 } })
}
