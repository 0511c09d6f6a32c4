import { pairOf } from '../lane/rotation.ts'
import { upTo } from '../lists.ts'
import { shiftDay } from '../time.ts'
import type { Plan } from './edit-schemas.ts'
import { gapsOf, rhythmOf } from './schedule.ts'
import type { Season } from './schemas.ts'

/** The plan that would draw a season's weeks again from one of them on, with the same dates and kinds. */
export function planOf({ weeks, matches }: Pick<Season, 'weeks' | 'matches'>, from: number): Partial<Plan> {
  const left = weeks.filter(({ number }) => number >= from)
  const lanes = matches.flatMap(({ lane }) => lane ?? [])
  const firstLane = lanes.length > 0 ? pairOf(Math.min(...lanes))[0] : 1
  const dates = left.flatMap(({ date }) => date ?? [])
  const everyDays = rhythmOf(dates)
  const skipped = (gap: number, index: number) =>
    upTo(gap % everyDays === 0 ? gap / everyDays - 1 : 0).map((nth) => shiftDay(dates[index] ?? '', nth * everyDays))
  return {
    firstWeek: left[0]?.number ?? from,
    firstDate: dates[0],
    weeks: left.length || undefined,
    everyDays,
    skip: gapsOf(dates).flatMap(skipped),
    firstLane,
    positionRounds: left.filter((week) => week.positionRound).map(({ number }) => number),
    splits: left.filter((week) => week.restartsPoints).map(({ number }) => number),
  }
}
