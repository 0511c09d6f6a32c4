import { workerData } from 'piscina'
import { Refused } from '../refused.ts'
import { clientFor } from './connection.ts'
import type { Job } from './job.ts'
import { inSnapshot } from './snapshot.ts'

export interface Task {
  module: string
  name: string
  input: unknown
}

export type Outcome = { value: unknown } | { refused: ConstructorParameters<typeof Refused> }

const client = clientFor(workerData)

export default async function work({ module, name, input }: Task): Promise<Outcome> {
  const job: Job<unknown, unknown> = (await import(module))[name]
  try {
    return { value: await inSnapshot(client, (db) => job.work(db, input)) }
  } catch (error) {
    if (error instanceof Refused) return { refused: [error.status, error.code, error.message] }
    throw error
  }
}
