import type { Ball, Frame } from './schemas.ts'

/** Pins join diagonally, or as the sleepers 2-8 and 3-9; never sideways. */
const NEIGHBOURS: Record<number, number[]> = {
  2: [4, 5, 8],
  3: [5, 6, 9],
  4: [2, 7, 8],
  5: [2, 3, 8, 9],
  6: [3, 9, 10],
  7: [4],
  8: [2, 4, 5],
  9: [3, 5, 6],
  10: [6],
}

/** Whether a first-ball leave has the head pin down and its pins in more than one group. */
export function isSplit(standing: readonly number[]): boolean {
  if (standing.includes(1)) return false
  const group = new Set(standing.slice(0, 1))
  for (const pin of group) {
    for (const next of NEIGHBOURS[pin] ?? []) if (standing.includes(next)) group.add(next)
  }
  return standing.some((pin) => !group.has(pin))
}

/** For a rack's first ball. The scorekeeper's own mark overrules the leave. */
export const leftSplit = (ball: Ball): boolean => ball.split ?? (ball.standing !== undefined && isSplit(ball.standing))

/** Whether a scorecard circles the mark at this index. */
export const isCircled = (frame: Frame, index: number): boolean => frame.split && (frame.circled ?? [0]).includes(index)

/** A frame's marks for plain text, where brackets stand for the circle. */
export const marksInText = (frame: Frame): string[] =>
  frame.marks.map((mark, index) => (isCircled(frame, index) ? `(${mark})` : mark))
