import type { Patch, View } from '../../shared/lane/view-schemas.ts'
import type { Frame } from '../../shared/scoring/schemas.ts'
import { isCircled } from '../../shared/scoring/split.ts'

const WORDS: Record<string, string> = { X: 'strike', '/': 'spare', '-': 'miss', F: 'foul' }

export const spokenMarks = (frame: Frame): string[] =>
  frame.marks.map((mark, index) => `${WORDS[mark] ?? mark}${isCircled(frame, index) ? ' split' : ''}`)

export function spokenFrame(frame: Frame): string {
  const total = frame.runningTotal === null ? [] : [`total ${frame.runningTotal}`]
  return [...spokenMarks(frame), ...total].join(', ') || 'not bowled'
}

/** The card and frame of the ball that a patch brought. A correction, an undo or a whole view brings none. */
export function justBowled(view: View | null, patch: Patch | null) {
  const card = view?.party?.bowlers[patch?.cards?.[0]?.[0] ?? -1]
  const number = patch?.bowled ?? 0
  const frame = card?.frames[number - 1]
  return card && frame ? { card, frame, number } : null
}

export function spokenBall(view: View | null, patch: Patch | null): string {
  const ball = justBowled(view, patch)
  return ball ? `${ball.card.name}, frame ${ball.number}: ${spokenFrame(ball.frame)}.` : ''
}
