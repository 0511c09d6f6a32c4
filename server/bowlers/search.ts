import type { searchBowlers } from '../../shared/api/bowlers.ts'
import type { InputOf } from '../../shared/api/endpoint.ts'
import { businessDay, type Calendar } from '../../shared/floor/day.ts'
import { matching } from '../../shared/history/names.ts'
import { bowlersOnFile, lastGames, walkInsStarting } from '../store/bowlers/directory.ts'
import { job } from '../store/job.ts'

type Search = InputOf<typeof searchBowlers> & { calendar: Calendar }

export const search = job(import.meta.url, 'search', async (db, input: Search) => {
  const { name, offset, limit, calendar } = input
  const end = offset + limit
  const onFile = matching(await bowlersOnFile(db), name)
  const wanted = input.walkIns ? end + 1 - onFile.length : 0
  const found = wanted > 0 ? [...onFile, ...(await walkInsStarting(db, name.trim(), wanted))] : onFile
  const page = found.slice(offset, end)
  const last = await lastGames(
    db,
    page.map(({ id }) => id),
  )
  const bowlers = page.map((bowler) => {
    const { time, date = '' } = last[bowler.id] ?? {}
    const onLanes = time ? businessDay(time, calendar) : ''
    return { ...bowler, lastBowled: [onLanes, date].sort().at(-1) || null }
  })
  return { bowlers, more: found.length > end }
})
