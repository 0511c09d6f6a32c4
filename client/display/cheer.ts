import type { Card } from '../../shared/lane/view-schemas.ts'
import { isCircled } from '../../shared/scoring/split.ts'

interface Cheer {
  kind: 'spare' | 'strike' | 'turkey' | 'perfect'
  words: string
  /** A mark for each ball that it is about. */
  marks: string
}

const STRINGS = ['Strike!', 'Double!', 'Turkey!', 'Four-bagger!']

/** The celebration for the last ball of a frame, counted from 1, if it earns one. */
export function cheerFor({ frames }: Pick<Card, 'frames'>, number: number): Cheer | null {
  const frame = frames[number - 1]
  if (!frame) return null
  const last = frame.marks.length - 1
  if (frame.marks[last] === '/') {
    return { kind: 'spare', words: isCircled(frame, last - 1) ? 'Split made!' : 'Spare!', marks: '/' }
  }
  // A frame with no ball breaks a string of strikes.
  const bowled = frames.slice(0, number).map(({ marks }) => marks.join('') || '-')
  const marks = /X*$/.exec(bowled.join(''))?.[0]
  if (!marks) return null
  if (marks.length === 12) return { kind: 'perfect', words: 'Perfect game!', marks: '300' }
  const words = STRINGS[marks.length - 1] ?? `${marks.length} in a row!`
  return { kind: marks.length < 3 ? 'strike' : 'turkey', words, marks: marks.slice(0, 3) }
}
