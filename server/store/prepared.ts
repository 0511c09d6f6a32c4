import { createRequire } from 'node:module'
import { PrismaLibSql } from '@prisma/adapter-libsql'
import type Libsql from 'libsql'
import { BUSY_TIMEOUT_MS, type Connection, configFor } from './connection.ts'

/** The adapter's own copy of SQLite. A second copy in one process would break its locks. */
const Database: typeof Libsql = ['@prisma/adapter-libsql', '@libsql/client'].reduce(
  (from, name) => createRequire(from.resolve(name)),
  createRequire(import.meta.url),
)('libsql')

/** libSQL crashes the process on a boolean. */
const bindable = (value: unknown) => (typeof value === 'boolean' ? Number(value) : value)

/**
 * Prisma's adapter compiles each statement anew, and takes a new connection after each transaction. In this one,
 * `$executeRaw` outside a transaction runs on a connection that lasts and keeps its statements.
 */
export class PreparingAdapter extends PrismaLibSql {
  readonly #file: string

  constructor(file: string) {
    super(configFor(file))
    this.#file = file
  }

  override async connect(): Promise<Connection> {
    const connection = await super.connect()
    const lasting = new Database(this.#file, { timeout: BUSY_TIMEOUT_MS })
    const statements = new Map<string, Libsql.Statement>()
    const dispose = connection.dispose.bind(connection)
    connection.executeRaw = async ({ sql, args }) => {
      const statement = statements.get(sql) ?? lasting.prepare(sql)
      statements.set(sql, statement)
      return statement.run(args.map(bindable)).changes
    }
    connection.dispose = () => {
      lasting.close()
      return dispose()
    }
    return connection
  }
}
