import { TZDate, tzOffset } from '@date-fns/tz'
import type { AlleySettings } from '../api/alley.ts'
import { HOUR, MINUTE, shiftDay, utcDay } from '../time.ts'

/** A day's business runs from the hour `dayStartsAt` to that hour of the next date. */
export type Calendar = Pick<AlleySettings, 'timeZone' | 'dayStartsAt'>

export interface Span {
  from: number
  to: number
}

const onTheWall = (time: number, timeZone: string) => time + tzOffset(timeZone, new Date(time)) * MINUTE

/** The day whose business a moment belongs to: one in the morning is still the night before. */
export const businessDay = (time: number, { timeZone, dayStartsAt }: Calendar): string =>
  utcDay(onTheWall(time, timeZone) - dayStartsAt * HOUR)

/** What the alley's clock shows, as 19:30. */
export const wallClock = (time: number, { timeZone }: Pick<Calendar, 'timeZone'>): string =>
  new Date(onTheWall(time, timeZone)).toISOString().slice(11, 16)

/** Whether a clock time, such as 01:00, falls on the date after its business day. */
export const isAfterMidnight = (clock: string, { dayStartsAt }: Pick<Calendar, 'dayStartsAt'>): boolean =>
  Number.parseInt(clock, 10) < dayStartsAt

/** The moment in a day's business at which the clock shows 19:30, or 01:00 after midnight. */
export function timeOn(day: string, clock: string, calendar: Calendar): number {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number)
  const [hour = 0, minute = 0] = clock.split(':').map(Number)
  return new TZDate(
    year,
    month - 1,
    date + (isAfterMidnight(clock, calendar) ? 1 : 0),
    hour,
    minute,
    calendar.timeZone,
  ).getTime()
}

/** From the first moment of a day's business to the first of the next. */
export function dayBounds(day: string, calendar: Calendar): Span {
  function start(of: string): number {
    const time = timeOn(of, `${calendar.dayStartsAt}:00`, calendar)
    // When the clocks go back that hour can come twice, and the day starts at the first.
    return businessDay(time - HOUR, calendar) === of ? time - HOUR : time
  }
  return { from: start(day), to: start(shiftDay(day, 1)) }
}
