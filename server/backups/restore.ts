import { existsSync, renameSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Piscina } from 'piscina'
import { notFound, Refused } from '../refused.ts'
import { backupsFolder, copyName, databaseFile, takeFolder } from '../store/folder.ts'
import type { Outcome, Task } from './candidate.ts'
import { backupsIn } from './shelf.ts'

/** A SQLite database is its file and, at times, a log and an index beside it. */
const PARTS = ['', '-wal', '-shm']

function remove(file: string): void {
  for (const part of PARTS) rmSync(file + part, { force: true })
}

function move(from: string, to: string): void {
  for (const part of PARTS) if (existsSync(from + part)) renameSync(from + part, to + part)
}

async function witnessesOf(backup: string, folder: string): Promise<string[]> {
  const shelves = [backupsFolder(folder), dirname(backup)].map(async (shelf) =>
    (await backupsIn(shelf)).map(({ name, time }) => ({ file: join(shelf, name), time })),
  )
  const backups = (await Promise.all(shelves)).flat().sort((a, b) => b.time - a.time)
  return [databaseFile(folder), ...backups.map(({ file }) => file)].filter((file) => existsSync(file))
}

/** libSQL lets go of a file only when its thread ends, and a file must be let go before it is moved. */
async function inThread(task: Task): Promise<Outcome> {
  const pool = new Piscina<Task, Outcome>({ filename: new URL('./candidate.js', import.meta.url).href, maxThreads: 1 })
  return pool.run(task).finally(() => pool.destroy())
}

/** Puts a checked backup in the place of a folder's database, which is kept among the backups. */
export async function restore(backup: string, folder: string) {
  if (!statSync(backup, { throwIfNoEntry: false })?.isFile()) throw notFound(`file ${backup}`)
  const unlock = await takeFolder(folder)
  const [file, candidate] = [databaseFile(folder), join(folder, 'restoring.db')]
  try {
    remove(candidate)
    const outcome = await inThread({ backup, folder, candidate, witnesses: await witnessesOf(backup, folder) })
    if ('refused' in outcome) throw new Refused(409, 'NOT_RESTORED', outcome.refused)
    const replaced = existsSync(file) ? join(backupsFolder(folder), copyName('before-restore')) : null
    if (replaced) move(file, replaced)
    remove(file)
    move(candidate, file)
    return { ...outcome, replaced }
  } finally {
    remove(candidate)
    await unlock()
  }
}
