import { createReadStream, createWriteStream } from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { z } from 'zod'
import type { BackupsState } from '../../shared/api/backups.ts'
import { businessDay } from '../../shared/floor/day.ts'
import { MINUTE } from '../../shared/time.ts'
import { listeners } from '../listeners.ts'
import type { Services } from '../services.ts'
import { writeWhole } from '../store/copy.ts'
import { backupsFolder, copyName } from '../store/folder.ts'
import { setting } from '../store/settings.ts'
import { backUp } from './copy-job.ts'
import { backupsIn, rotate } from './shelf.ts'

const LOOK_EVERY_MS = 10 * MINUTE

export const secondFolderSetting = setting('secondBackupFolder', z.string().nullable())

/** Backs up once the day's business has turned: nightly, or at the next start if the computer was off. */
export async function keepBackups(parts: Pick<Services, 'folder' | 'database' | 'jobs' | 'house' | 'log'>) {
  const { database, jobs, house, log } = parts
  const folder = backupsFolder(parts.folder)
  const changes = listeners<void>(log)
  let secondFolder = (await database.read(secondFolderSetting.read)) ?? null
  let problem: string | null = null
  let running: Promise<unknown> = Promise.resolve()
  let next: Promise<void> | undefined

  async function copyToSecond(name: string, second: string): Promise<void> {
    await writeWhole(join(second, name), (partial) =>
      pipeline(createReadStream(join(folder, name)), createWriteStream(partial)),
    )
    await rotate(second, name)
  }

  async function makeOne(): Promise<void> {
    next = undefined
    const name = copyName('pinfall')
    try {
      await backUp(jobs, database.file, join(folder, name))
      await rotate(folder, name)
      problem = null
    } catch (error) {
      problem = (error as Error).message
      throw error
    }
    if (!secondFolder) return
    await copyToSecond(name, secondFolder).catch((error: Error) => {
      problem = `The backup was not copied to ${secondFolder}: ${error.message}.`
    })
  }

  /** One at a time. Those who ask meanwhile share the next one. */
  function make(): Promise<void> {
    next ??= running.then(makeOne).finally(changes.tell)
    running = next.catch((error) => log.error(error))
    return next
  }

  async function makeIfDue(): Promise<void> {
    const dayOf = (time: number) => businessDay(time, house.settings())
    const times = [house.origin.time, ...(await backupsIn(folder)).map(({ time }) => time)]
    const isDue = problem !== null || !times.map(dayOf).includes(dayOf(Date.now()))
    if (isDue && !house.setUpSecret()) void make()
  }

  const look = () => makeIfDue().catch((error) => log.error(error))
  const timers = [setTimeout(look, 2000), setInterval(look, LOOK_EVERY_MS)]

  return {
    make,
    onChange: changes.add,
    state: async (): Promise<BackupsState> => ({ backups: await backupsIn(folder), folder, secondFolder, problem }),
    async setSecondFolder(second: string | null): Promise<void> {
      await database.write((db) => secondFolderSetting.write(db, second))
      secondFolder = second
      await make()
    },
    stop: () => timers.forEach(clearTimeout),
  }
}

export type Backups = Awaited<ReturnType<typeof keepBackups>>
