import pLimit from 'p-limit'
import { HOUR } from '../../shared/time.ts'
import type { Services } from '../services.ts'

/** A phone's key outlasts its party, though it can score nothing, in case the desk reopens it or balls still wait. */
const AFTER_CLOSING_MS = 12 * HOUR

/** Starts the clock on each phone whose parties have all closed, and stops it if one is reopened. */
export function expirePhones({ keys, lanes, log }: Services): void {
  async function review(): Promise<void> {
    for (const { id, parties, endsAt } of keys.list()) {
      const isOver = !parties.some((party) => lanes.party(party))
      if (parties.length === 0 || isOver === (endsAt !== null)) continue
      await keys.change(id, { endsAt: isOver ? Date.now() + AFTER_CLOSING_MS : null })
    }
  }
  const oneAtATime = pLimit(1)
  const reviewNext = () => oneAtATime(review).catch((error) => log.warn(error))
  void reviewNext()
  lanes.onLane(({ before, lane }) => before.party?.id !== lane.party?.id && reviewNext())
}
