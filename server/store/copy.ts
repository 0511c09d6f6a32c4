import { open, rename, rm } from 'node:fs/promises'
import { setTimeout } from 'node:timers/promises'
import { type Connection, quoted } from './connection.ts'
import { flawsOf } from './soundness.ts'

/** A large file is synced as it grows. Synced all at once, it would keep the disk from a ball until it was through. */
const SYNC_EVERY_MS = 5

/** Has `write` fill a file that only its owner can read. It gets its name once it is whole and on the disk. */
export async function writeWhole(target: string, write: (partial: string) => Promise<void>): Promise<void> {
  const partial = `${target}.partial`
  const file = await open(partial, 'w', 0o600)
  let isWriting = true
  const writing = write(partial).finally(() => (isWriting = false))
  async function sync(): Promise<void> {
    while (isWriting) await setTimeout(SYNC_EVERY_MS).then(() => file.datasync())
    await file.sync()
  }
  try {
    const steps = [writing, sync()]
    await Promise.allSettled(steps).finally(() => file.close())
    await Promise.all(steps)
    await rename(partial, target)
  } finally {
    await rm(partial, { force: true })
  }
}

/** Fills an empty file with a checked copy of a database as it is at one moment. What was deleted is not carried over. */
export async function copyInto(connection: Connection, file: string): Promise<void> {
  await connection.executeScript(`VACUUM INTO ${quoted(file)}; ATTACH ${quoted(file)} AS copy`)
  const [flaw] = await flawsOf(connection, 'copy.quick_check').finally(() => connection.executeScript('DETACH copy'))
  if (flaw) throw new Error(`SQLITE_CORRUPT: ${flaw}`)
}

export const copyOver = (connection: Connection, target: string): Promise<void> =>
  writeWhole(target, (partial) => copyInto(connection, partial))
