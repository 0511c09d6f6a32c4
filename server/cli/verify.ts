import { plural } from '../../shared/counts.ts'
import { rebuild, verify } from '../backups/verify.ts'
import { openLog } from '../log.ts'
import { withConnection } from '../store/connection.ts'
import { openFolder, readableDatabase } from '../store/folder.ts'
import { readSnapshot } from '../store/snapshot.ts'
import { damaged, flawsOf, whyNotOpened } from '../store/soundness.ts'

const SHOWN = 20

async function findingsIn(file: string) {
  const flaws = await withConnection(file, (connection) => flawsOf(connection, 'integrity_check'))
  if (flaws.length === 0) return readSnapshot(file, verify)
  console.error(flaws.join('\n'))
  throw damaged(file)
}

export async function run({ data, rebuild: mayRebuild }: { data: string; rebuild?: boolean }): Promise<number> {
  const file = await readableDatabase(data)
  const database = mayRebuild ? await openFolder(data, openLog()) : undefined
  try {
    const { parties, events, brokenLogs, outOfStep } = await findingsIn(file).catch((error) => {
      throw whyNotOpened(error, file)
    })
    console.log(`Replayed ${plural(events, 'event')} of ${plural(parties, 'party', 'parties')}.`)
    if (brokenLogs.length > 0) {
      console.error(brokenLogs.slice(0, SHOWN).join('\n'))
      throw damaged(file)
    }
    const which = `${plural(outOfStep.length, 'party', 'parties')} (${outOfStep.slice(0, SHOWN).join(', ')}${outOfStep.length > SHOWN ? ', …' : ''})`
    if (outOfStep.length === 0) console.log('The file is sound, and history agrees with the logs.')
    else if (database) await rebuild(database, outOfStep).then(() => console.log(`Rebuilt the history of ${which}.`))
    else {
      console.error(
        `History disagrees with the logs of ${which}. Stop the server, and run \`pinfall verify --rebuild\`.`,
      )
      return 1
    }
    return 0
  } finally {
    await database?.close()
  }
}
