import { scoreSheetOf } from '../../shared/history/score-sheet.ts'
import { replay } from '../../shared/lane/evolve.ts'
import { notFound } from '../refused.ts'
import { sendersById } from '../store/history/parties.ts'
import { job } from '../store/job.ts'
import { partyLogs } from '../store/log.ts'

export const readLog = job(import.meta.url, 'readLog', async (db, party: number) => {
  const log = (await partyLogs(db, [party])).get(party)
  if (!log) throw notFound(`party ${party}`)
  const events = log.map(({ n: _n, sum: _sum, ...event }) => event)
  const actors = events.map(({ actor }) => actor)
  return { events, senders: await sendersById(db, actors) }
})

export const readSheet = job(import.meta.url, 'readSheet', async (db, id: number) => {
  const party = replay((await partyLogs(db, [id])).get(id) ?? [])
  if (!party) throw notFound(`party ${id}`)
  return scoreSheetOf(party)
})
