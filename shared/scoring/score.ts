import { isGiven, isMissed, missedValue, STANDARD } from './format.ts'
import { countOf, FRESH_RACK, isFrameOver, markOf, rackAfter } from './rack.ts'
import type { Ball, Format, Frame, Frames, Score } from './schemas.ts'
import { leftSplit } from './split.ts'

const STRIKE: readonly Ball[] = [{ pins: 10 }]
const NO_BALLS: readonly Ball[] = []
const NOT_SCORED: readonly Frame[] = []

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

// Sized at once: growing ten small arrays costs more than scoring the game.
const newFrame = (balls: number): Frame => ({
  marks: new Array<string>(balls),
  bonus: null,
  value: null,
  runningTotal: null,
  split: false,
})

function layFrame(counts: number[], balls: readonly Ball[], number: number, format: Format, was?: Frame): Frame {
  if (isMissed(format, number)) return newFrame(0)
  const bowled = isGiven(format, number) ? STRIKE : balls
  const frame = was && bowled.length === 0 ? was : newFrame(bowled.length)
  let rack = FRESH_RACK
  let cleared = false
  let index = 0
  for (const ball of bowled) {
    const count = countOf(rack, ball, format)
    if (rack.fresh && count < 10 && leftSplit(ball)) {
      if (index > 0) frame.circled = frame.split ? [0, index] : [index]
      frame.split = true
    }
    frame.marks[index++] = markOf(rack, ball, count)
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

/** Of the frames from `before`, those with a running total are kept, and have no counts in the run. */
export function layRun(balls: Frames, format: Format, before: readonly Frame[] = NOT_SCORED): Run {
  const counts: number[] = []
  const starts = new Array<number>(10)
  const frames = new Array<Frame>(10)
  for (let index = 0; index < 10; index++) {
    const was = before[index]
    starts[index] = counts.length
    frames[index] =
      was && was.runningTotal !== null ? was : layFrame(counts, balls[index] ?? NO_BALLS, index + 1, format, was)
  }
  return { counts, starts, frames }
}

/** Scores legal balls: see `addBall` and `readFrame`. Any frame may be unfinished, and nothing is guessed. */
export const scoreFrames = (balls: Frames, format: Format = STANDARD): Score => scoreOn(NOT_SCORED, balls, format)

/** The score of a game that had these frames, and has only gained balls since. No later ball changes a running total. */
export function scoreOn(before: readonly Frame[], balls: Frames, format: Format): Score {
  const { counts, starts, frames } = layRun(balls, format, before)
  let total = 0
  let maxPossible = 0
  let complete = true
  let missed = 0
  frames.forEach((frame, index) => {
    const absent = isMissed(format, index + 1)
    if (absent) missed++
    if (frame.runningTotal !== null) {
      total = maxPossible = frame.runningTotal
      return
    }
    const start = starts[index] ?? 0
    // A bonus ball that will never come, because the bowler has left, counts nothing.
    const first = counts[start] ?? 0
    const second = counts[start + 1] ?? 0
    const firstTwo = Math.abs(first) + Math.abs(second)
    const third = firstTwo >= 10 ? (counts[start + 2] ?? 0) : 0
    const value = absent ? missedValue(format, missed) : firstTwo + Math.abs(third)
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
