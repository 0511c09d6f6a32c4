import { inspect } from 'node:util'

export const FAULTS = {
  full: "the server's disk is full",
  locked: 'another program has locked the database',
  readOnly: 'the database is read-only',
  damaged: 'the database is damaged',
  failing: "the server's disk is full or failing",
}

const CAUSES: [RegExp, string][] = [
  [/SQLITE_FULL|disk is full/, FAULTS.full],
  [/SQLITE_BUSY|SQLITE_LOCKED|database is locked|SocketTimeout/, FAULTS.locked],
  [/SQLITE_READONLY|readonly database/, FAULTS.readOnly],
  [/SQLITE_CORRUPT|SQLITE_NOTADB|image is malformed|malformed database|not a database/, FAULTS.damaged],
  [/SQLITE_IOERR|SQLITE_CANTOPEN|disk I\/O error|unable to open/i, FAULTS.failing],
]

/** Why the disk would not take a write, in words for the desk; undefined where the error is about something else. */
export function storageFault(error: unknown): string | undefined {
  const text = inspect(error, { depth: 5 })
  return CAUSES.find(([pattern]) => pattern.test(text))?.[1]
}
