import { Refused } from '../refused.ts'
import { withConnection } from '../store/connection.ts'
import { copyOver } from '../store/copy.ts'
import { storageFault } from '../store/fault.ts'
import { job } from '../store/job.ts'

export const backUp = (file: string, target: string): Promise<void> =>
  withConnection(file, (connection) => copyOver(connection, target)).catch((error: Error) => {
    throw new Refused(503, 'NO_BACKUP', `No backup was made: ${storageFault(error) ?? error.message}.`)
  })

export const copyJob = job(import.meta.url, 'copyJob', (_db, [file, target]: [string, string]) => backUp(file, target))
