import { recordChange } from '../../shared/league/edits/record.ts'
import { keepResults } from '../../shared/league/keep-results.ts'
import { Refused } from '../refused.ts'
import { job } from '../store/job.ts'
import { loadLeague } from '../store/leagues/load.ts'
import { leaguesOfBowler } from '../store/leagues/on-lanes.ts'
import { type Revision, revisionOf } from '../store/leagues/save.ts'

/** The rulings that hold each season's results through a merge. Only a season that knows both bowlers needs any. */
export const draftMerge = job(
  import.meta.url,
  'draftMerge',
  async (db, { from, into }: { from: number; into: number }) => {
    const theirs = await leaguesOfBowler(db, into)
    const revisions: Revision[] = []
    for (const id of (await leaguesOfBowler(db, from)).filter((league) => theirs.includes(league))) {
      const before = await loadLeague(db, id)
      const after = keepResults(before, from, into)
      if (!after.ok) throw new Refused(409, 'CHANGES_RESULTS', after.error.message)
      if (after.value !== before)
        revisions.push(await revisionOf(db, before, after.value, recordChange(before, after.value)))
    }
    return revisions
  },
)
