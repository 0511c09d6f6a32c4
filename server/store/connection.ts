import { pathToFileURL } from 'node:url'
import { PrismaLibSql } from '@prisma/adapter-libsql'
import { type Prisma, PrismaClient } from './generated/client.ts'

/** What a query is given. */
export type Db = Prisma.TransactionClient

/** How long to wait for another program's lock. The wait blocks the thread, so it is short. */
export const BUSY_TIMEOUT_MS = 400

export const configFor = (file: string, timeout = BUSY_TIMEOUT_MS) => ({ url: pathToFileURL(file).href, timeout })

export const adapterFor = (file: string, timeout?: number) => new PrismaLibSql(configFor(file, timeout))

/** Any other format of errors takes a stack trace at every query. */
export const clientFor = (file: string, adapter = adapterFor(file)) =>
  new PrismaClient({ adapter, errorFormat: 'minimal' })

export type Connection = Awaited<ReturnType<PrismaLibSql['connect']>>

/** A connection of its own, for work that may wait a while for another program's lock. */
export async function withConnection<Value>(file: string, work: (connection: Connection) => Promise<Value>) {
  const connection = await adapterFor(file, 5000).connect()
  return work(connection).finally(() => connection.dispose())
}

export const quoted = (text: string) => `'${text.replaceAll("'", "''")}'`

/** The rows of one statement, on a connection that has no Prisma client. */
export const rowsOf = async (connection: Connection, sql: string) =>
  (await connection.queryRaw({ sql, args: [], argTypes: [] })).rows

/** Many rows cross from SQLite fastest as one JSON text, in a column named `json`. */
export async function jsonOf<Value>(query: Promise<{ json: string }[]>): Promise<Value> {
  const [row] = await query
  return JSON.parse(row?.json ?? 'null')
}
