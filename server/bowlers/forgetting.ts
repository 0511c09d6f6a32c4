import { everySeat } from '../../shared/lane/lineup.ts'
import type { Party } from '../../shared/lane/state.ts'
import { Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { eraseTraces, type Traces, tracesOf } from '../store/bowlers/forget.ts'
import { emptyLog, fileBytes, leftovers, rewriteFile } from '../store/bowlers/leftovers.ts'
import { job } from '../store/job.ts'
import { knownBowler } from './directory.ts'

/** A file this small is written anew between two balls. A larger one waits until no lane is open. */
const SMALL_FILE_BYTES = 1024 * 1024
const RETRY_MS = 2000

export const findTraces = job(import.meta.url, 'findTraces', async (db, id: number) =>
  tracesOf(db, (await knownBowler(db, id)).id),
)

const holds = (party: Party, { ids, parties }: Traces): boolean =>
  parties.includes(party.id) || everySeat(party).some(({ id }) => ids.includes(id))

/** Returns what forgets a bowler. The name is overwritten at once; stray copies go when the file is written anew. */
export async function startForgetting({ database, jobs, lanes, backups, bowlerChanges, log, onStop }: Services) {
  let retry: NodeJS.Timeout | undefined
  let mustRewrite = (await database.read(leftovers.read)) ?? false
  onStop(() => clearTimeout(retry))

  async function sweep(isStarting = false): Promise<void> {
    const isClean = await database.read(async (db) => {
      const isQuiet = isStarting || lanes.all().every(({ party }) => !party)
      if (mustRewrite && (isQuiet || (await fileBytes(db)) <= SMALL_FILE_BYTES)) {
        await rewriteFile(db)
        mustRewrite = false
      }
      const isEmptied = await emptyLog(db)
      if (isEmptied && !mustRewrite) await leftovers.write(db, false)
      return isEmptied
    })
    if (!isClean) sweepSoon()
  }

  function sweepSoon(): void {
    clearTimeout(retry)
    retry = setTimeout(trySweep, RETRY_MS)
  }

  const trySweep = (isStarting?: boolean) => sweep(isStarting).catch((error) => log.error(error))

  lanes.onParty(({ event }) => mustRewrite && event.fact.type === 'closed' && sweepSoon())
  if (mustRewrite) await trySweep(true)

  return async (id: number): Promise<void> => {
    const traces = await jobs.run(findTraces, id)
    await database.write(async (db) => {
      const busy = lanes.all().find(({ party }) => party && holds(party, traces))
      if (busy) throw new Refused(409, 'ON_A_LANE', `Their name is on lane ${busy.number}. Close that lane first.`)
      await eraseTraces(db, traces)
      mustRewrite = true
    })
    await trySweep()
    bowlerChanges.tell(traces.bowler)
    void backups.make()
  }
}
