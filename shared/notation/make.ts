import { STANDARD } from '../scoring/format.ts'
import { isFrameOver } from '../scoring/rack.ts'
import type { Format, Frames } from '../scoring/schemas.ts'
import { layRun } from '../scoring/score.ts'
import { isCircled } from '../scoring/split.ts'
import type { Notation } from './mark.ts'

/** Stands for a ball that a hole waits for. No reader takes it, so later balls cannot slide into its place. */
const MISSING = '?'

const clears = (mark: string) => mark === 'X' || mark === '/'

function writtenFrames(balls: Frames, notation: Notation, format: Format): string[][] {
  const { counts, starts, frames } = layRun(balls, format)
  const last = frames.findLastIndex(({ marks }) => marks.length > 0)
  return frames.slice(0, last + 1).map((frame, index) => {
    const written = frame.marks.map((mark, ball) => {
      const count = String(counts[(starts[index] ?? 0) + ball])
      if (isCircled(frame, ball)) return `(${count})`
      return notation === 'frames' || mark === 'F' ? mark : count
    })
    const isHole = index < last && !isFrameOver(index + 1, written.length, frame.marks.some(clears))
    return isHole ? [...written, MISSING] : written
  })
}

function joinFrames(frames: string[][]): string {
  const pieces = frames.map((marks) => marks.join(''))
  const tenth = frames[9] ?? []
  const own = tenth[0] === 'X' ? 1 : 2
  if (tenth.length >= own) pieces[9] = `${tenth.slice(0, own).join('')}||${tenth.slice(own).join('')}`
  // The bar keeps a lone frame such as 16 from reading as one number.
  return pieces.length === 1 ? `${pieces[0]}|` : pieces.join('|')
}

/**
 * A game as text that reads back to the same score with no notation named: `10 7 3 9 0` or `X|7/|9-`.
 * A no-tap strike and a given frame are written as strikes.
 */
export function makeGame(balls: Frames, notation: Notation = 'frames', format: Format = STANDARD): string {
  const frames = writtenFrames(balls, notation, format)
  return notation === 'frames' ? joinFrames(frames) : frames.flat().join(' ')
}
