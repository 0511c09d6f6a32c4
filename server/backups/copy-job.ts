import { Refused } from '../refused.ts'
import { withConnection } from '../store/connection.ts'
import { copyInto, writeWhole } from '../store/copy.ts'
import { storageFault } from '../store/fault.ts'
import { job } from '../store/job.ts'
import type { Jobs } from '../store/jobs.ts'

function refuse(error: Error): never {
  if (error instanceof Refused) throw error
  throw new Refused(503, 'NO_BACKUP', `No backup was made: ${storageFault(error) ?? error.message}.`)
}

export const copyJob = job(import.meta.url, 'copyJob', (_db, [file, partial]: [string, string]) =>
  withConnection(file, (connection) => copyInto(connection, partial)).catch(refuse),
)

/** A worker copies while play goes on, which leaves this thread free to sync the copy as it grows. */
export const backUp = (jobs: Jobs, file: string, target: string): Promise<void> =>
  writeWhole(target, (partial) => jobs.run(copyJob, [file, partial])).catch(refuse)
