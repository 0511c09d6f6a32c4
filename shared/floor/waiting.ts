import type { Span } from './day.ts'
import { isOutOfOrder } from './holds.ts'
import { expectedStay } from './pace.ts'
import type { Floor } from './schemas.ts'

export interface Offer {
  lanes: number[]
  at: number
}

/** The first moment from which none of these spans is in the way for so long. */
function firstGap(taken: Span[], from: number, length: number): number {
  let start = from
  for (const span of taken.sort((a, b) => a.from - b.from)) {
    if (span.from >= start + length) break
    start = Math.max(start, span.to)
  }
  return start
}

/**
 * Where and when each waiting party can start, in the order of the list; null if the alley has no such run of working
 * lanes. A party gets a lane only if it would finish before the lane's next hold, and never delays one ahead of it.
 */
export function offersFor(floor: Pick<Floor, 'now' | 'lanes' | 'outages' | 'bookings' | 'waiting'>): (Offer | null)[] {
  const { now } = floor
  const diaries = floor.lanes.map(({ lane, freeAt }) => ({
    lane,
    works: !isOutOfOrder(floor, lane),
    taken: [
      // A party that has finished still has its lane until the desk closes it.
      ...(freeAt === null ? [] : [{ from: now, to: Math.max(freeAt, now + 1) }]),
      ...floor.bookings.filter(({ lanes }) => lanes.includes(lane)),
    ],
  }))
  return floor.waiting.map((wish) => {
    const length = expectedStay(wish)
    let best: { run: typeof diaries; at: number } | null = null
    for (let first = 0; first + wish.lanes <= diaries.length; first++) {
      const run = diaries.slice(first, first + wish.lanes)
      if (!run.every(({ works }) => works)) continue
      const at = firstGap(
        run.flatMap(({ taken }) => taken),
        now,
        length,
      )
      if (!best || at < best.at) best = { run, at }
    }
    if (!best) return null
    for (const { taken } of best.run) taken.push({ from: best.at, to: best.at + length })
    return { lanes: best.run.map(({ lane }) => lane), at: best.at }
  })
}
