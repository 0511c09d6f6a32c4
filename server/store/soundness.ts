import { Refused } from '../refused.ts'
import { type Connection, rowsOf } from './connection.ts'
import { FAULTS, storageFault } from './fault.ts'

export const notPinfall = (file: string) =>
  new Refused(409, 'NOT_PINFALL', `${file} is not a Pinfall database, and was left as it is. Choose another.`)

export const fromNewerVersion = (file: string) =>
  new Refused(
    409,
    'NEWER_DATA',
    `${file} was written by a newer Pinfall. Install that version, or restore an older backup.`,
  )

export const damaged = (file: string, advice = 'Put a backup in its place with `pinfall restore FILE`.') =>
  new Refused(409, 'DAMAGED', `${file} is damaged, and was left as it is. ${advice}`)

/** What SQLite finds wrong in a file. The quick check does not hold the indexes against their tables. */
export async function flawsOf(connection: Connection, check: 'quick_check' | 'integrity_check' | 'copy.quick_check') {
  const lines = (await rowsOf(connection, `PRAGMA ${check}(10)`)).flat().map(String)
  return lines.filter((line) => line !== 'ok')
}

/** Turns an error from opening a file into a sentence that says what to do. */
export function whyNotOpened(error: unknown, file: string, advice?: string): unknown {
  const cause = error instanceof Refused ? error.cause : error
  const fault = cause && storageFault(cause)
  if (fault === FAULTS.damaged) return damaged(file, advice)
  return fault
    ? new Refused(503, 'CANNOT_OPEN', `${file} cannot be used, because ${fault}. Put that right first.`)
    : error
}
