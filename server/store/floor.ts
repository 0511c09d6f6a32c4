import { z } from 'zod'
import type { Span } from '../../shared/floor/day.ts'
import { type Board, boardSchema } from '../../shared/floor/schemas.ts'
import { type Db, jsonOf } from './connection.ts'
import { setting } from './settings.ts'

const EMPTY: Board = { lastId: 0, outages: [], calls: [], holds: [], waiting: [], messages: [], idleMessage: '' }

const boardSetting = setting('board', boardSchema)

export const readBoard = async (db: Db): Promise<Board> => (await boardSetting.read(db)) ?? EMPTY

export const writeBoard = boardSetting.write

export const knownAddresses = setting('addresses', z.array(z.string()))

/** Imported games have parties too, but were never on a lane's log. */
export const partiesOpened = (db: Db, { from, to }: Span) =>
  jsonOf<number[]>(db.$queryRaw`
    SELECT json_group_array(id) AS json FROM (
      SELECT id FROM Party WHERE openedAt >= ${from} AND openedAt < ${to}
        AND EXISTS (SELECT 1 FROM Event WHERE party = id AND n = 1 AND seq IS NOT NULL)
      ORDER BY openedAt, id)`)

export const partiesClosed = (db: Db, since: number, count: number) =>
  jsonOf<number[]>(db.$queryRaw`
    SELECT json_group_array(id) AS json FROM (
      SELECT id FROM Party WHERE closedAt >= ${since}
        AND EXISTS (SELECT 1 FROM Event WHERE party = id AND n = 1 AND seq IS NOT NULL)
      ORDER BY closedAt DESC, id DESC LIMIT ${count})`)
