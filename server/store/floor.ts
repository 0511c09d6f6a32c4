import { z } from 'zod'
import type { Span } from '../../shared/floor/day.ts'
import { MAX_TEXT_LENGTH } from '../../shared/floor/limits.ts'
import { type Board, boardSchema } from '../../shared/floor/schemas.ts'
import { cutTo } from '../../shared/history/mentions.ts'
import { MAX_NAME_LENGTH } from '../../shared/lane/limits.ts'
import type { Db } from './connection.ts'
import type { Prisma } from './generated/client.ts'
import { type Rewording, rewordingsOf } from './rewording.ts'
import { setting } from './settings.ts'

const EMPTY: Board = { lastId: 0, outages: [], calls: [], holds: [], waiting: [], messages: [], idleMessage: '' }

const boardSetting = setting('board', boardSchema)

export const readBoard = async (db: Db): Promise<Board> => (await boardSetting.read(db)) ?? EMPTY

export const writeBoard = boardSetting.write

type Reword = (text: string) => string

/** All that the desk has typed on the board: who a lane is for, and free text. What grows too long for its place is cut. */
export async function mentionsOnBoard(db: Db, inNames: Reword, inText: Reword): Promise<Rewording[]> {
  const name = (text: string) => cutTo(MAX_NAME_LENGTH, inNames(text))
  const line = (text: string) => cutTo(MAX_TEXT_LENGTH, inText(text))
  const stored = await db.setting.findUnique({ where: { name: 'board' } })
  return rewordingsOf('Setting', 'value', [{ id: 'board', value: stored?.value ?? null }], (value) => {
    const board: Board = JSON.parse(value)
    for (const flag of [...board.outages, ...board.calls]) flag.reason = line(flag.reason)
    for (const hold of board.holds) hold.title = name(hold.title)
    for (const party of board.waiting) Object.assign(party, { name: name(party.name), note: line(party.note) })
    for (const message of board.messages) message.text = line(message.text)
    return JSON.stringify({ ...board, idleMessage: line(board.idleMessage) })
  })
}

export const knownAddresses = setting('addresses', z.array(z.string()))

async function partyIds(db: Db, query: Pick<Prisma.PartyFindManyArgs, 'where' | 'orderBy' | 'take'>) {
  return (await db.party.findMany({ ...query, select: { id: true } })).map(({ id }) => id)
}

export const partiesOpened = (db: Db, { from, to }: Span) =>
  partyIds(db, { where: { openedAt: { gte: from, lt: to } }, orderBy: [{ openedAt: 'asc' }, { id: 'asc' }] })

export const partiesClosed = (db: Db, since: number, take: number) =>
  partyIds(db, { where: { closedAt: { gte: since } }, orderBy: [{ closedAt: 'desc' }, { id: 'desc' }], take })
