import { open, rename, rm } from 'node:fs/promises'
import { type Connection, quoted } from './connection.ts'
import { flawsOf } from './soundness.ts'

/** Has `write` fill a file that only its owner can read. It gets its name once it is whole and on the disk. */
export async function writeWhole(target: string, write: (partial: string) => Promise<void>): Promise<void> {
  const partial = `${target}.partial`
  await (await open(partial, 'w', 0o600)).close()
  try {
    await write(partial)
    const written = await open(partial, 'r+')
    await written.sync().finally(() => written.close())
    await rename(partial, target)
  } finally {
    await rm(partial, { force: true })
  }
}

/** A checked copy of a database as it is at one moment, while play goes on. What was deleted is not carried over. */
export const copyOver = (connection: Connection, target: string): Promise<void> =>
  writeWhole(target, async (partial) => {
    await connection.executeScript(`VACUUM INTO ${quoted(partial)}; ATTACH ${quoted(partial)} AS copy`)
    const [flaw] = await flawsOf(connection, 'copy.quick_check').finally(() => connection.executeScript('DETACH copy'))
    if (flaw) throw new Error(`SQLITE_CORRUPT: ${flaw}`)
  })
