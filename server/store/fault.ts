import { inspect } from 'node:util'

const CAUSES: [RegExp, string][] = [
  [/SQLITE_FULL|disk is full/, "the server's disk is full"],
  [/SQLITE_BUSY|SQLITE_LOCKED|database is locked|SocketTimeout/, 'another program has locked the database'],
  [/SQLITE_READONLY|readonly database/, 'the database is read-only'],
  [/SQLITE_CORRUPT|SQLITE_NOTADB|malformed|not a database/, 'the database is damaged'],
  [/SQLITE_IOERR|SQLITE_CANTOPEN|disk I\/O error|unable to open/i, "the server's disk is full or failing"],
]

/** Why the disk would not take a write, in words for the desk; undefined where the error is about something else. */
export function storageFault(error: unknown): string | undefined {
  const text = inspect(error, { depth: 5 })
  return CAUSES.find(([pattern]) => pattern.test(text))?.[1]
}
