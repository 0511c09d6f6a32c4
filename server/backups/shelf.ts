import { readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Backup } from '../../shared/api/backups.ts'

/** The newest few, and the last of each of so many days and months that have one. */
const KEPT = { newest: 3, days: 14, months: 12 }

const NAME = /^pinfall-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)\.db$/

/** The backups in a folder, newest first. Other files are never touched. */
export async function backupsIn(folder: string): Promise<Backup[]> {
  const names = (await readdir(folder)).filter((name) => NAME.test(name))
  const described = names.map(async (name) => {
    const found = await stat(join(folder, name)).catch(() => undefined)
    return found ? [{ name, time: Date.parse(name.replace(NAME, '$1:$2:$3')), bytes: found.size }] : []
  })
  return (await Promise.all(described)).flat().sort((a, b) => b.time - a.time)
}

export function outdated(backups: Backup[]): Backup[] {
  const lastOfEach = (period: 'YYYY-MM-DD' | 'YYYY-MM', count: number) => {
    const periodOf = ({ time }: Backup) => new Date(time).toISOString().slice(0, period.length)
    return backups
      .filter((backup) => backups.find((other) => periodOf(other) === periodOf(backup)) === backup)
      .slice(0, count)
  }
  const kept = [
    ...backups.slice(0, KEPT.newest),
    ...lastOfEach('YYYY-MM-DD', KEPT.days),
    ...lastOfEach('YYYY-MM', KEPT.months),
  ]
  return backups.filter((backup) => !kept.includes(backup))
}

/** The one just made stays even if a wrong clock makes it look old. Copies that a power cut left half made go. */
export async function rotate(folder: string, justMade: string): Promise<void> {
  const old = outdated(await backupsIn(folder)).map(({ name }) => name)
  const halfMade = (await readdir(folder)).filter((name) => /^pinfall-.*\.db\.partial(-journal)?$/.test(name))
  for (const name of [...old, ...halfMade]) if (name !== justMade) await rm(join(folder, name), { force: true })
}
