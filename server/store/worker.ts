import { workerData } from 'piscina'
import { Refused } from '../refused.ts'
import { clientFor } from './connection.ts'
import type { Job } from './job.ts'

export interface Task {
  module: string
  name: string
  input: unknown
}

export type Outcome = { value: unknown } | { refused: ConstructorParameters<typeof Refused> }

const client = clientFor(workerData)

export default async function work({ module, name, input }: Task): Promise<Outcome> {
  const job: Job<unknown, unknown> = (await import(module))[name]
  await client.$executeRaw`PRAGMA query_only = ON`
  await client.$executeRaw`BEGIN`
  try {
    return { value: await job.work(client, input) }
  } catch (error) {
    if (error instanceof Refused) return { refused: [error.status, error.code, error.message] }
    throw error
  } finally {
    await client.$executeRaw`ROLLBACK`.catch(() => client.$disconnect())
  }
}
