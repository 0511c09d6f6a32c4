import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Logger } from 'pino'
import { type Database, openDatabase } from './database.ts'
import { lockFolder } from './lock.ts'
import { migrate } from './migrate.ts'

export const databaseFile = (folder: string) => join(folder, 'pinfall.db')

/** Takes a data folder for this process alone, creating or migrating its database. Closing lets it go. */
export async function openFolder(folder: string, log: Logger): Promise<Database> {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const unlock = await lockFolder(folder)
  await migrate(databaseFile(folder)).catch(async (error) => {
    await unlock()
    throw error
  })
  const database = openDatabase(databaseFile(folder), log)
  return { ...database, close: () => database.close().finally(unlock) }
}
