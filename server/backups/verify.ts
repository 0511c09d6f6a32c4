import { replay } from '../../shared/lane/evolve.ts'
import { lanesWithGaps, lastPartyId, type Replayed, rewriteHistory, rowsFor, storedRows } from '../store/audit.ts'
import type { Db } from '../store/connection.ts'
import type { Database } from '../store/database.ts'
import type { StoredEvent } from '../store/event-rows.ts'
import { partyLogs } from '../store/log.ts'

const PARTIES_AT_ONCE = 100

export interface Findings {
  parties: number
  events: number
  /** What is wrong in the logs themselves, which only a backup can mend. */
  brokenLogs: string[]
  /** The parties whose history does not say what their log says. */
  outOfStep: number[]
}

function replayed(log: StoredEvent[] | undefined): Replayed | undefined {
  if (log?.some(({ n }, index) => n !== index + 1)) throw new Error('an event is missing')
  const party = log && replay(log)
  return party && { party, log }
}

/** Replays every log, and holds the result against the history tables. */
export async function verify(db: Db): Promise<Findings> {
  const brokenLogs = (await lanesWithGaps(db)).map((lane) => `The log of lane ${lane} has a gap or a repeat.`)
  const findings: Findings = { parties: 0, events: 0, brokenLogs, outOfStep: [] }
  const end = await lastPartyId(db)
  for (let first = 1; first <= end; first += PARTIES_AT_ONCE) {
    const ids = Array.from({ length: PARTIES_AT_ONCE }, (_, index) => first + index)
    const logs = await partyLogs(db, ids)
    const unmatched = new Set(await storedRows(db, { first, last: first + PARTIES_AT_ONCE - 1 }))
    const outOfStep = new Set<number>()
    for (const [id, log] of logs) {
      findings.parties++
      findings.events += log.length
      try {
        const found = replayed(log)
        for (const row of found ? rowsFor(found) : []) if (!unmatched.delete(row)) outOfStep.add(id)
      } catch (error) {
        brokenLogs.push(`The log of party ${id} cannot be replayed: ${(error as Error).message}.`)
      }
    }
    for (const row of unmatched) outOfStep.add(JSON.parse(row)[0])
    findings.outOfStep.push(...outOfStep)
  }
  return findings
}

export async function rebuild(database: Database, parties: number[]): Promise<void> {
  for (let first = 0; first < parties.length; first += PARTIES_AT_ONCE) {
    const ids = parties.slice(first, first + PARTIES_AT_ONCE)
    await database.readAndCommit(async (db, commit) => {
      const logs = await partyLogs(db, ids)
      await commit(
        rewriteHistory(
          ids,
          ids.flatMap((id) => replayed(logs.get(id)) ?? []),
        ),
      )
    })
  }
}
