import { appendFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { Refused } from '../refused.ts'
import { adapterFor, rowsOf } from './connection.ts'
import { FAULTS, storageFault } from './fault.ts'

/** Holds an exclusive lock on a second SQLite file, which the system lets go however the process ends. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const file = join(folder, 'lock')
  if (!existsSync(file)) appendFileSync(file, '', { mode: 0o600 })
  const connection = await adapterFor(file, 0).connect()
  try {
    await rowsOf(connection, 'BEGIN EXCLUSIVE')
  } catch (error) {
    await connection.dispose()
    if (storageFault(error) !== FAULTS.locked) throw error
    throw new Refused(
      409,
      'FOLDER_IN_USE',
      `Pinfall is already running on ${folder}. Stop it first, or choose another folder with --data.`,
    )
  }
  return async () => {
    await rowsOf(connection, 'ROLLBACK')
    await connection.dispose()
  }
}
