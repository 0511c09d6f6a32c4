import { everySeat } from '../../shared/lane/lineup.ts'
import type { Party } from '../../shared/lane/state.ts'
import { Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { eraseTraces, type Traces, tracesOf } from '../store/bowlers/forget.ts'
import { emptyLog, leftovers, rewriteFile } from '../store/bowlers/leftovers.ts'
import { job } from '../store/job.ts'
import { areOutdated } from '../store/rewording.ts'
import { knownBowler } from './directory.ts'

const RETRY_MS = 2000
/** The traces are sought again if the desk changed one of them meanwhile. */
const ATTEMPTS = 5

export const findTraces = job(import.meta.url, 'findTraces', async (db, id: number) =>
  tracesOf(db, (await knownBowler(db, id)).id),
)

const holds = (party: Party, { ids, parties }: Traces): boolean =>
  parties.includes(party.id) || everySeat(party).some(({ id }) => ids.includes(id))

/** Returns what forgets a bowler. The name is replaced at once; stray copies go once no lane is open, or at the start. */
export async function startForgetting({ database, jobs, lanes, backups, bowlerChanges, log, onStop }: Services) {
  let retry: NodeJS.Timeout | undefined
  let copiesIn: 'file' | 'log' | null = (await database.read(leftovers.read)) ? 'file' : null
  onStop(() => clearTimeout(retry))

  const sweep = (isStarting = false) =>
    database
      .read(async (db) => {
        if (!copiesIn || (!isStarting && lanes.all().some(({ party }) => party))) return
        if (copiesIn === 'file') await rewriteFile(database.file)
        copiesIn = 'log'
        if (!(await emptyLog(database.file))) return sweepSoon()
        await leftovers.write(db, false)
        copiesIn = null
      })
      .catch((error) => log.error(error))

  function sweepSoon(): void {
    clearTimeout(retry)
    retry = setTimeout(sweep, RETRY_MS)
  }

  const erase = (traces: Traces): Promise<boolean> =>
    database.readAndCommit(async (db, commit) => {
      const busy = lanes.all().find(({ party }) => party && holds(party, traces))
      if (busy) throw new Refused(409, 'ON_A_LANE', `Their name is on lane ${busy.number}. Close that lane first.`)
      if (await areOutdated(db, traces.rewordings)) return false
      await commit(eraseTraces(traces))
      copiesIn = 'file'
      return true
    })

  lanes.onParty(({ event }) => copiesIn && event.fact.type === 'closed' && sweepSoon())
  await sweep(true)

  return async (id: number): Promise<void> => {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const traces = await jobs.run(findTraces, id)
      if (!(await erase(traces))) continue
      bowlerChanges.tell({ isForgotten: true })
      await sweep()
      return void backups.make()
    }
    throw new Refused(409, 'STALE', 'Something that holds their name is being changed just now. Try again.')
  }
}
