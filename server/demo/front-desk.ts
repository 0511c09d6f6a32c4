import type { AlleySettings } from '../../shared/api/alley.ts'
import { addHold, addWaiting, markOutOfOrder } from '../../shared/api/floor.ts'
import { setIdleMessage } from '../../shared/api/notices.ts'
import { businessDay, wallClock } from '../../shared/floor/day.ts'
import { HOUR, MINUTE, shiftDay } from '../../shared/time.ts'
import type { Desk } from './desk.ts'

const QUARTER = 15 * MINUTE

/** What the desk has noted down this evening. Lanes 15 and 16 are left for a visitor. */
export async function frontDesk({ call }: Desk, alley: AlleySettings): Promise<void> {
  function hence(hours: number) {
    const time = Math.ceil((Date.now() + hours * HOUR) / QUARTER) * QUARTER
    return { day: businessDay(time, alley), at: wallClock(time, alley) }
  }
  await call(setIdleMessage, { text: 'Glow bowling every Friday from nine' })
  await call(markOutOfOrder, { lane: 14, reason: 'The ball return is jammed' })
  await call(addHold, { title: 'Owen’s birthday', lanes: [11, 12], ...hence(2), minutes: 120 })
  await call(addHold, {
    title: 'Seniors’ league',
    lanes: [1, 2, 3, 4],
    day: shiftDay(businessDay(Date.now(), alley), 1),
    at: '10:00',
    minutes: 180,
    weekly: true,
  })
  await call(addWaiting, { name: 'Fire Station 9', bowlers: 14, lanes: 3, minutes: 90, note: 'In the snack bar' })
  await call(addWaiting, { name: 'The Okoyes', bowlers: 13, lanes: 3, games: 2 })
}
