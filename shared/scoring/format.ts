import type { Format } from './schemas.ts'

export const STANDARD: Format = {}

export const THREE_SIX_NINE: Format = { given: [3, 6, 9] }

export const PERFECT_GAME = 300

export const FRAME_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const

export const isGiven = (format: Format, frame: number): boolean => format.given?.includes(frame) ?? false

export const isMissed = (format: Format, frame: number): boolean => format.missed?.includes(frame) ?? false

/** What the nth missed frame adds. The fraction is dropped from the sum, not from each frame. */
export function missedValue(format: Format, nth: number): number {
  const score = format.absentScore ?? 0
  return Math.floor((nth * score) / 10) - Math.floor(((nth - 1) * score) / 10)
}
