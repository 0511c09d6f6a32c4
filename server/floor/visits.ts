import { visitOf } from '../../shared/floor/bill.ts'
import type { Span } from '../../shared/floor/day.ts'
import type { Visit } from '../../shared/floor/schemas.ts'
import { replay } from '../../shared/lane/evolve.ts'
import { DAY } from '../../shared/time.ts'
import type { Db } from '../store/connection.ts'
import { partiesClosed, partiesOpened } from '../store/floor.ts'
import { job } from '../store/job.ts'
import { partyLogs } from '../store/log.ts'

const LOGS_AT_ONCE = 50
const CLOSED_SHOWN = 20

/** From the logs, so that the day sheet and the bill at closing are one calculation. */
async function visitsOf(db: Db, parties: number[], now: number): Promise<Visit[]> {
  const visits: Visit[] = []
  for (let first = 0; first < parties.length; first += LOGS_AT_ONCE) {
    const some = parties.slice(first, first + LOGS_AT_ONCE)
    const logs = await partyLogs(db, some)
    visits.push(...some.flatMap((id) => replay(logs.get(id) ?? []) ?? []).map((party) => visitOf(party, now)))
  }
  return visits
}

export const visitsDuring = job(import.meta.url, 'visitsDuring', async (db, span: Span & { now: number }) =>
  visitsOf(db, await partiesOpened(db, span), span.now),
)

export const lastClosed = job(import.meta.url, 'lastClosed', async (db, now: number) =>
  visitsOf(db, await partiesClosed(db, now - DAY, CLOSED_SHOWN), now),
)
