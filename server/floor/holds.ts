import { DONE } from '../../shared/api/endpoint.ts'
import { addHold, changeHold, releaseHold } from '../../shared/api/floor.ts'
import type { Calendar } from '../../shared/floor/day.ts'
import { comingDay, sharedLanes } from '../../shared/floor/holds.ts'
import { lanesInWords } from '../../shared/floor/lane-list.ts'
import { MAX_HOLDS } from '../../shared/floor/limits.ts'
import type { Hold } from '../../shared/floor/schemas.ts'
import { shiftDay } from '../../shared/time.ts'
import { type Route, route } from '../http/route.ts'
import { viewOrThrow } from '../lanes/sockets.ts'
import { Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { added, found, type KeptBoard, without } from './board.ts'

const skipOnce = (hold: Hold, calendar: Calendar): Hold => ({
  ...hold,
  day: shiftDay(comingDay(hold, Date.now(), calendar) ?? hold.day, 7),
})

export function holdRoutes({ lanes, house }: Services, board: KeptBoard): Route[] {
  function withHold(others: Hold[], hold: Hold): Hold[] {
    for (const lane of hold.lanes) viewOrThrow(lanes, lane)
    if (!comingDay(hold, Date.now(), house.settings())) throw new Refused(422, 'IN_THE_PAST', 'That time is over.')
    for (const other of others) {
      const shared = sharedLanes(hold, other, house.settings())
      if (shared.length > 0)
        throw new Refused(409, 'LANE_HELD', `${other.title} already has ${lanesInWords(shared)} at that time.`)
    }
    return added(others, hold, MAX_HOLDS, 'holds')
  }

  return [
    route(addHold, (hold) => board.change(({ holds }, id) => ({ holds: withHold(holds, { id, ...hold }) }))),
    route(changeHold, async (hold) => {
      await board.change(({ holds }) => ({ holds: withHold(without(holds, found(holds, hold.id, 'hold').id), hold) }))
      return DONE
    }),
    route(releaseHold, async ({ id, once }) => {
      await board.change(({ holds }) => {
        const hold = found(holds, id, 'hold')
        return { holds: [...without(holds, id), ...(once && hold.weekly ? [skipOnce(hold, house.settings())] : [])] }
      })
      return DONE
    }),
  ]
}
