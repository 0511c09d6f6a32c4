import { STANDARD } from './format.ts'
import type { Format, Frames } from './schemas.ts'
import { layRun } from './score.ts'

/** For each of the ten frames, the arithmetic of its strike or spare, or what that waits for; else null. */
export function explainFrames(balls: Frames, format: Format = STANDARD): (string | null)[] {
  const { counts, starts, frames } = layRun(balls, format)
  return frames.map(({ marks }, index) => {
    const strike = marks[0] === 'X'
    if (!strike && marks[1] !== '/') return null
    const start = starts[index] ?? 0
    const bonus = counts.slice(start + (strike ? 1 : 2), start + 3)
    const sum = `Frame ${index + 1}: ${strike ? 'strike' : 'spare'}, ${[10, ...bonus.map((count) => (count < 0 ? '?' : count))].join(' + ')}`
    const waiting = bonus.filter((count) => count < 0).length
    if (waiting > 0) return `${sum}, waits for ${waiting === 1 ? 'one more ball' : 'two more balls'}`
    return `${sum} = ${bonus.reduce((value, count) => value + count, 10)}`
  })
}
