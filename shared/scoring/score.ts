import { isGiven, isMissed, missedValue, STANDARD } from './format.ts'
import { countOf, FRESH_RACK, isFrameOver, markOf, rackAfter } from './rack.ts'
import type { Ball, Format, Frame, Frames, Score } from './schemas.ts'
import { leftSplit } from './split.ts'

const STRIKE: readonly Ball[] = [{ pins: 10 }]
const NO_BALLS: readonly Ball[] = []

/**
 * A game as one run of counts. A ball not yet bowled stands in the run as the negative of the most that it
 * can score, so one pass gives both what is settled and the maximum possible.
 */
export interface Run {
  counts: number[]
  /** Where each frame's first ball is in `counts`. */
  starts: number[]
  frames: Frame[]
}

function layFrame(counts: number[], balls: readonly Ball[], number: number, format: Format): Frame {
  const bowled = isMissed(format, number) ? NO_BALLS : isGiven(format, number) ? STRIKE : balls
  // Sized at once: growing ten small arrays costs more than scoring the game.
  const marks = new Array<string>(bowled.length)
  const frame: Frame = { marks, bonus: null, value: null, runningTotal: null, split: false }
  if (isMissed(format, number)) return frame
  let rack = FRESH_RACK
  let cleared = false
  let index = 0
  for (const ball of bowled) {
    const count = countOf(rack, ball, format)
    if (rack.fresh && count < 10 && leftSplit(ball)) {
      if (index > 0) frame.circled = frame.split ? [0, index] : [index]
      frame.split = true
    }
    marks[index++] = markOf(rack, ball, count)
    counts.push(count)
    rack = rackAfter(rack, ball, count)
    cleared ||= rack.fresh
  }
  while (!isFrameOver(number, index++, cleared)) {
    counts.push(-rack.pins)
    rack = FRESH_RACK
    cleared = true
  }
  return frame
}

export function layRun(frames: Frames, format: Format): Run {
  const run: Run = { counts: [], starts: [], frames: [] }
  for (let number = 1; number <= 10; number++) {
    run.starts.push(run.counts.length)
    run.frames.push(layFrame(run.counts, frames[number - 1] ?? NO_BALLS, number, format))
  }
  return run
}

/** Scores legal balls: see `addBall` and `readFrame`. Any frame may be unfinished, and nothing is guessed. */
export function scoreFrames(balls: Frames, format: Format = STANDARD): Score {
  const { counts, starts, frames } = layRun(balls, format)
  let total = 0
  let maxPossible = 0
  let complete = true
  let missed = 0
  frames.forEach((frame, index) => {
    const start = starts[index] ?? 0
    // A bonus ball that will never come, because the bowler has left, counts nothing.
    const first = counts[start] ?? 0
    const second = counts[start + 1] ?? 0
    const firstTwo = Math.abs(first) + Math.abs(second)
    const third = firstTwo >= 10 ? (counts[start + 2] ?? 0) : 0
    const absent = isMissed(format, index + 1)
    const value = absent ? missedValue(format, ++missed) : firstTwo + Math.abs(third)
    maxPossible += value
    if (!absent && (first < 0 || second < 0 || third < 0)) {
      complete = false
      return
    }
    total += value
    frame.value = value
    frame.bonus = absent ? 0 : Math.max(0, value - 10)
    if (complete) frame.runningTotal = total
  })
  return { total, complete, maxPossible, frames }
}
