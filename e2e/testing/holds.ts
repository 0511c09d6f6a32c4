import { getAlley } from '../../shared/api/alley.ts'
import { businessDay, wallClock } from '../../shared/floor/day.ts'
import { MINUTE } from '../../shared/time.ts'

/** The `day` and `at` of a hold that begins in so many minutes. */
export async function startingIn(alley, minutes) {
  const calendar = await alley.guest.call(getAlley)
  const time = Date.now() + minutes * MINUTE
  return { day: businessDay(time, calendar), at: wallClock(time, calendar) }
}
