import type { LaneStatus } from '../../../shared/floor/schemas.ts'
import { MINUTE } from '../../../shared/time.ts'

export const STATUS_WORDS: Record<LaneStatus['status'], string> = {
  free: 'Free',
  playing: 'In play',
  finished: 'Finished',
  overdue: 'Overdue',
  paired: 'League pair',
  held: 'Held',
  outOfOrder: 'Out of order',
}

export function duration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60]
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`].filter(Boolean).join(' ')
}

/** Each name is isolated, so that those written from right to left keep their places in the list. */
export const namesInARow = (names: string[]): string => names.map((name) => `\u2068${name}\u2069`).join(', ')

/** A wait is a guess, so it is rounded up to five minutes. */
export const waitInWords = (wait: number): string =>
  wait <= 0 ? 'Ready now' : `About ${duration(Math.ceil(wait / (5 * MINUTE)) * 5)}`
