export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

/** A day is written 2027-01-04. */
export const utcDay = (time: number): string => new Date(time).toISOString().slice(0, 10)

export const shiftDay = (day: string, days: number): string => utcDay(Date.parse(day) + days * DAY)

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY
