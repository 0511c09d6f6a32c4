import { z } from 'zod'
import type { Span } from '../../shared/floor/day.ts'
import { MAX_TEXT_LENGTH } from '../../shared/floor/limits.ts'
import { type Board, boardSchema } from '../../shared/floor/schemas.ts'
import { MAX_NAME_LENGTH } from '../../shared/lane/limits.ts'
import type { Db } from './connection.ts'
import type { Prisma } from './generated/client.ts'
import { setting } from './settings.ts'

const EMPTY: Board = { lastId: 0, outages: [], calls: [], holds: [], waiting: [], messages: [], idleMessage: '' }

const boardSetting = setting('board', boardSchema)

export const readBoard = async (db: Db): Promise<Board> => (await boardSetting.read(db)) ?? EMPTY

export const writeBoard = boardSetting.write

/** Rewords all that the desk has typed on the board. What grows too long for its place is cut. */
export async function rewordBoard(db: Db, reword: (text: string) => string): Promise<void> {
  const within = (most: number) => (text: string) =>
    reword(text)
      .slice(0, most)
      .replace(/\p{Cs}$/u, '')
  const [name, line] = [within(MAX_NAME_LENGTH), within(MAX_TEXT_LENGTH)]
  const { lastId, outages, calls, holds, waiting, messages, idleMessage } = await readBoard(db)
  await writeBoard(db, {
    lastId,
    outages: outages.map((outage) => ({ ...outage, reason: line(outage.reason) })),
    calls: calls.map((call) => ({ ...call, reason: line(call.reason) })),
    holds: holds.map((hold) => ({ ...hold, title: name(hold.title) })),
    waiting: waiting.map((party) => ({ ...party, name: name(party.name), note: line(party.note) })),
    messages: messages.map((message) => ({ ...message, text: line(message.text) })),
    idleMessage: line(idleMessage),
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
