import { clientFor, type Db } from './connection.ts'

/** Runs work that sees the database as it was at one moment, and cannot write. */
export async function inSnapshot<Value>(client: ReturnType<typeof clientFor>, work: (db: Db) => Promise<Value>) {
  await client.$executeRaw`PRAGMA query_only = ON`
  await client.$executeRaw`BEGIN`
  try {
    return await work(client)
  } finally {
    await client.$executeRaw`ROLLBACK`.catch(() => client.$disconnect())
  }
}

/** The same on a connection of its own, which a running server does not mind. */
export function readSnapshot<Value>(file: string, work: (db: Db) => Promise<Value>): Promise<Value> {
  const client = clientFor(file)
  return inSnapshot(client, work).finally(() => client.$disconnect())
}
