import { z } from 'zod'
import type { Span } from '../../shared/floor/day.ts'
import { type Board, boardSchema } from '../../shared/floor/schemas.ts'
import type { Db } from './connection.ts'
import type { Prisma } from './generated/client.ts'
import { setting } from './settings.ts'

const EMPTY: Board = { lastId: 0, outages: [], calls: [], holds: [], waiting: [], messages: [], idleMessage: '' }

const boardSetting = setting('board', boardSchema)

export const readBoard = async (db: Db): Promise<Board> => (await boardSetting.read(db)) ?? EMPTY

export const writeBoard = boardSetting.write

export const knownAddresses = setting('addresses', z.array(z.string()))

async function partyIds(db: Db, query: Pick<Prisma.PartyFindManyArgs, 'where' | 'orderBy' | 'take'>) {
  return (await db.party.findMany({ ...query, select: { id: true } })).map(({ id }) => id)
}

export const partiesOpened = (db: Db, { from, to }: Span) =>
  partyIds(db, { where: { openedAt: { gte: from, lt: to } }, orderBy: [{ openedAt: 'asc' }, { id: 'asc' }] })

export const partiesClosed = (db: Db, since: number, take: number) =>
  partyIds(db, { where: { closedAt: { gte: since } }, orderBy: [{ closedAt: 'desc' }, { id: 'desc' }], take })
