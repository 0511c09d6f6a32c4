import { type BallEntry, readFrame } from '../scoring/ball.ts'
import { nextRack } from '../scoring/rack.ts'
import type { Ball, Format } from '../scoring/schemas.ts'

/**
 * A frame with one ball replaced, or null if that ball does not fit. Each later ball stays while it still fits, by its
 * count alone if its pins were not among those now left standing.
 */
export function withBall(
  balls: readonly Ball[],
  index: number,
  entry: BallEntry,
  frame: number,
  format: Format,
): Ball[] | null {
  const replaced = readFrame([...balls.slice(0, index), entry], frame, format)
  if (!replaced.ok) return null
  let kept = replaced.value
  for (const ball of balls.slice(index + 1)) {
    const whole = readFrame([...kept, ball], frame, format)
    const next = whole.ok ? whole : readFrame([...kept, { pins: ball.pins }], frame, format)
    if (!next.ok) break
    kept = next.value
  }
  return kept
}

/** Whether this ball left pins from a fresh rack, so that it can carry a split mark. */
export function canSplit(balls: readonly Ball[], index: number, frame: number, format: Format): boolean {
  const ball = balls[index]
  const isFirst = nextRack(balls.slice(0, index), frame, format)?.fresh ?? false
  return ball !== undefined && isFirst && ball.pins > 0 && ball.pins < Math.min(9, format.noTap ?? 9)
}
