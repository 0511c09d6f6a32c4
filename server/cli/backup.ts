import { statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { backUp } from '../backups/copy-job.ts'
import { Refused } from '../refused.ts'
import { copyName, existingDatabase } from '../store/folder.ts'
import { startJobs } from '../store/jobs.ts'

const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory()

export async function run(given: string, { data }: { data: string }): Promise<number> {
  const file = existingDatabase(data)
  const target = isFolder(given) ? join(resolve(given), copyName('pinfall')) : resolve(given)
  if (isFolder(target) !== undefined)
    throw new Refused(409, 'EXISTS', `${target} is already there. Choose a new name, or give a folder.`)
  if (!isFolder(dirname(target))) throw new Refused(404, 'NOT_FOUND', `There is no folder ${dirname(target)}.`)
  const jobs = startJobs(file)
  await backUp(jobs, file, target).finally(jobs.close)
  console.log(`Backed up to ${target}`)
  return 0
}
