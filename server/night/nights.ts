import type { Night } from '../../shared/api/night.ts'
import { businessDay } from '../../shared/floor/day.ts'
import { bookingsAround, clashOn, isOutOfOrder } from '../../shared/floor/holds.ts'
import { type Availability, freePairs, placeMatches } from '../../shared/night/pairs.ts'
import { HOUR } from '../../shared/time.ts'
import type { Services } from '../services.ts'
import { readBoard } from '../store/floor.ts'
import { teamsOnLanes } from './on-lanes.ts'
import type { NightInBooks } from './reading.ts'

/** A pair is not offered if it is held for someone within this time. */
const LENGTH_OF_A_MATCH = 3 * HOUR

/** What a job must be told, to draw up a night. */
export const todayAt = ({ lanes, house }: Services) => ({
  today: businessDay(Date.now(), house.settings()),
  open: teamsOnLanes(lanes).map(({ id, lane, match, practice }) => ({ id, lane, match, practice })),
})

export async function floorNow({ database, lanes, house }: Services): Promise<Availability> {
  const board = await database.read(readBoard)
  const [now, settings] = [Date.now(), house.settings()]
  const bookings = bookingsAround(businessDay(now, settings), board.holds, settings)
  return {
    lanes: settings.lanes,
    trouble: (lane) => (isOutOfOrder(board, lane) ? 'out of order' : lanes.lane(lane)?.party ? 'in use' : undefined),
    heldFor: (lane) => clashOn(bookings, lane, now, now + LENGTH_OF_A_MATCH)?.title,
  }
}

export function onFloor(inBooks: NightInBooks, floor: Availability): Night {
  const { rules: _rules, averages: _averages, tentative: _tentative, ...night } = inBooks
  return { ...night, matches: placeMatches(night.matches, floor), pairs: freePairs(floor) }
}
