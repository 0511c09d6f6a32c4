import fc from 'fast-check'
import { parseGame } from '../../notation/parse.ts'
import { addBall, nextPlace } from '../ball.ts'
import { STANDARD } from '../format.ts'
import type { Ball, Format, Frames } from '../schemas.ts'

export const N9 = '9 0 '.repeat(9)
export const Z9 = '0 0 '.repeat(9)

export function ballsOf(text: string, format: Format = STANDARD): Ball[][] {
  const parsed = parseGame(text, 'auto', format)
  if (!parsed.ok) throw new Error(parsed.error.message)
  return parsed.value.balls
}

const throws = fc.record({ luck: fc.nat(15), foul: fc.nat(15), split: fc.nat(7) })

/** Legal games of any length, rich in strikes, spares, fouls and splits. */
export const anyGame = (format: Format = STANDARD): fc.Arbitrary<Frames> =>
  fc.array(throws, { maxLength: 26, size: 'max' }).map((list) =>
    list.reduce<Frames>((frames, { luck, foul, split }) => {
      const pins = Math.min(luck, nextPlace(frames, format)?.rack.pins ?? 0)
      const next = addBall(frames, foul === 0 ? { foul: true } : { pins, ...(split === 0 && { split: true }) }, format)
      return next.ok ? next.value : frames
    }, []),
  )

/** The schoolbook scorer over a flat list of counts, sharing nothing with the real one. */
export function plainTotals(rolls: number[]): number[] {
  const totals: number[] = []
  let sum = 0
  for (let at = 0; totals.length < 10; at += rolls[at] === 10 ? 1 : 2) {
    const [first = Number.NaN, second = Number.NaN, third = Number.NaN] = rolls.slice(at)
    sum += first === 10 || first + second === 10 ? first + second + third : first + second
    if (Number.isNaN(sum)) break
    totals.push(sum)
  }
  return totals
}
