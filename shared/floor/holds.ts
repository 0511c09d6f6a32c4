import { DAY, daysBetween, MINUTE, shiftDay } from '../time.ts'
import { businessDay, type Calendar, isAfterMidnight, timeOn } from './day.ts'
import type { Board, Booking, Hold } from './schemas.ts'

/** A lane is kept free from this long before its hold begins. */
export const HOLD_LEAD = 30 * MINUTE

const WEEK_MINUTES = (7 * DAY) / MINUTE

/** The first day, from this one on, that a hold falls on; null once it is past. */
export function nextDay(hold: Hold, from: string): string | null {
  const late = daysBetween(hold.day, from)
  if (late <= 0) return hold.day
  return hold.weekly ? shiftDay(hold.day, Math.ceil(late / 7) * 7) : null
}

export function bookingOn(day: string, { id, title, lanes, at, minutes }: Hold, calendar: Calendar): Booking {
  const from = timeOn(day, at, calendar)
  return { id, title, lanes, from, to: from + minutes * MINUTE }
}

/** The day of a hold's next occasion that is not over yet, if there is one. */
export function comingDay(hold: Hold, now: number, calendar: Calendar): string | null {
  let day = nextDay(hold, shiftDay(businessDay(now, calendar), -1))
  while (day && bookingOn(day, hold, calendar).to <= now) day = nextDay(hold, shiftDay(day, 1))
  return day
}

/** Minutes since 1970 by the alley's clock, on which a weekly hold comes round at the same time all year. */
function startOf({ day, at }: Hold, calendar: Calendar): number {
  return Date.parse(`${shiftDay(day, isAfterMidnight(at, calendar) ? 1 : 0)}T${at}Z`) / MINUTE
}

/** The lanes that two holds would both have at some moment. */
export function sharedLanes(one: Hold, other: Hold, calendar: Calendar): number[] {
  const gap = startOf(other, calendar) - startOf(one, calendar)
  if (gap < 0) return sharedLanes(other, one, calendar)
  const sinceLast = one.weekly ? gap % WEEK_MINUTES : gap
  const meets = sinceLast < one.minutes || (one.weekly && WEEK_MINUTES - sinceLast < other.minutes)
  return meets ? one.lanes.filter((lane) => other.lanes.includes(lane)) : []
}

/** The holds of a day and of the days on either side, since a hold can run on into the next day's business. */
export const bookingsAround = (today: string, holds: readonly Hold[], calendar: Calendar): Booking[] =>
  [-1, 0, 1]
    .map((days) => shiftDay(today, days))
    .flatMap((day) => holds.filter((hold) => nextDay(hold, day) === day).map((hold) => bookingOn(day, hold, calendar)))
    .sort((a, b) => a.from - b.from)

/** The first booking that a party would run into, on this lane between these times. */
export const clashOn = (bookings: readonly Booking[], lane: number, from: number, to: number): Booking | undefined =>
  bookings.find((booking) => booking.from < to && booking.to > from && booking.lanes.includes(lane))

export const heldFor = (bookings: readonly Booking[], lane: number, now: number): Booking | undefined =>
  clashOn(bookings, lane, now, now + HOLD_LEAD)

export const isOutOfOrder = ({ outages }: Pick<Board, 'outages'>, lane: number): boolean =>
  outages.some((outage) => outage.lane === lane)
