import { nextPlace } from '../scoring/ball.ts'
import { FRAME_NUMBERS, STANDARD, THREE_SIX_NINE } from '../scoring/format.ts'
import { nextRack } from '../scoring/rack.ts'
import type { Ball, Format, Frames, Score } from '../scoring/schemas.ts'
import { scoreFrames } from '../scoring/score.ts'
import type { Rewrite } from './events.ts'
import type { Line } from './state.ts'
import type { Seat, Style } from './terms.ts'

const NO_BALLS: readonly Ball[] = []
const NO_FRAMES: Frames = FRAME_NUMBERS.map(() => NO_BALLS)

/** The scorer's format for a bowler who misses these frames. */
export function formatOf(seat: Seat, style: Style, missed: readonly number[] = []): Format {
  const format: Format = { ...(style === '3-6-9' ? THREE_SIX_NINE : STANDARD) }
  if (seat.noTap) format.noTap = seat.noTap
  if (missed.length === 0) return format
  const absentScore = seat.away === 'vacant' ? seat.league?.vacancy.score : seat.league?.absentScore
  return { ...format, missed: [...missed], absentScore: absentScore ?? 0 }
}

export function newLine(seat: Seat, style: Style, time: number, lane: number): Line {
  const format = formatOf(seat, style, seat.away ? FRAME_NUMBERS : [])
  return { seat, format, frames: NO_FRAMES, reached: 1, time, lane, left: false, shared: false }
}

export const handicapOf = (seat: Seat): number =>
  seat.away === 'vacant' && seat.league ? seat.league.vacancy.handicap : seat.handicap

/** A mark of absence made between games is for the next one: the line keeps its own. */
export const markedAs = ({ seat: { away } }: Line, { away: _next, ...seat }: Seat): Seat =>
  away ? { ...seat, away } : seat

export const ballsIn = (line: Line, frame: number): readonly Ball[] => line.frames[frame - 1] ?? NO_BALLS

/** The rack that a frame's next ball meets, or null if it takes no more. */
export const rackIn = (line: Line, frame: number) => nextRack(ballsIn(line, frame), frame, line.format)

export const hasBalls = (line: Line): boolean => line.frames.some((balls) => balls.length > 0)

/** Where the bowler's next ball goes, holes aside; null once they have finished. */
export const frontier = (line: Line) => nextPlace(line.frames, line.format, line.reached)

/** The frames that a correction left waiting for a ball. */
export const holes = (line: Line): number[] =>
  FRAME_NUMBERS.filter((frame) => frame < line.reached && rackIn(line, frame))

export const isComplete = (line: Line): boolean => !frontier(line) && holes(line).length === 0

export const scoreOf = (line: Line): Score => scoreFrames(line.frames, line.format)

/** Whether a line has only gained balls, with none corrected and its format the same. */
export const carriesOn = (before: Line, line: Line): boolean =>
  before.format === line.format &&
  before.frames.every((balls, index) => {
    const now = line.frames[index]
    return balls === now || balls.every((ball, at) => ball === now?.[at])
  })

/** A frame as it stands, in the form that puts it back. */
export const frameOf = (line: Line, frame: number): Rewrite => ({
  bowler: line.seat.id,
  frame,
  balls: ballsIn(line, frame),
  reached: line.reached,
})

export const rewritten = (line: Line, { frame, balls, reached }: Rewrite): Line => ({
  ...line,
  frames: line.frames.with(frame - 1, balls),
  reached,
})
