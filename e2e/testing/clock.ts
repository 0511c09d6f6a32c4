import { getAlley } from '../../shared/api/alley.ts'
import { businessDay, MINUTE, wallClock } from '../../shared/floor/day.ts'

/** An environment in which a server's clock starts at this time, and runs on from there. */
export const clockAt = (time) => ({
  NODE_OPTIONS: `--import=data:text/javascript,{const{now}=Date,by=${new Date(time).getTime()}-now();Date.now=()=>now()+by}`,
})

/** The `day` and `at` of a hold that begins in so many minutes. */
export async function startingIn(alley, minutes) {
  const calendar = await alley.guest.call(getAlley)
  const time = Date.now() + minutes * MINUTE
  return { day: businessDay(time, calendar), at: wallClock(time, calendar) }
}
