import { resolve } from 'node:path'
import { restore } from '../backups/restore.ts'

export async function run(backup: string, { data }: { data: string }): Promise<number> {
  const { replaced, keptKeys } = await restore(resolve(backup), data)
  console.log(`Restored ${backup} into ${data}`)
  if (replaced) console.log(`What it replaced is kept as ${replaced}`)
  if (!keptKeys)
    console.log('Nothing here says which keys were revoked since, so all are. Sign in, and pair the screens again.')
  return 0
}
