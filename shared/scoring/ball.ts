import { fail, ok, type Result } from '../result.ts'
import { STANDARD } from './format.ts'
import { nextRack, type Rack } from './rack.ts'
import type { Ball, Format, Frames } from './schemas.ts'

/** A ball as it is entered: a count, or the pins left standing, or a foul. */
export type BallEntry = Partial<Ball>

export interface BallFault {
  code: 'TOO_MANY_PINS' | 'EXTRA_ROLLS' | 'BAD_BALL'
  message: string
}

const badBall = (message: string) => fail<BallFault>({ code: 'BAD_BALL', message })

export const standText = (pins: number): string => (pins === 1 ? '1 pin stands' : `${pins} pins stand`)

function leaveBall(rack: Rack, entered: number[], pins: number | undefined): Result<Ball, BallFault> {
  const standing = [...entered].sort((a, b) => a - b)
  const twice = standing.find((pin, index) => pin === standing[index + 1])
  if (twice !== undefined) return badBall(`Pin ${twice} is named twice in the leave.`)
  const fallen = standing.find((pin) => !(rack.standing?.includes(pin) ?? (pin >= 1 && pin <= 10)))
  if (fallen !== undefined) return badBall(`Pin ${fallen} was not standing before this ball.`)
  const fell = rack.pins - standing.length
  if (fell < 0) return badBall(`Only ${standText(rack.pins)}, so ${standing.length} cannot be left.`)
  if (pins !== undefined && pins !== fell) return badBall(`That leave means that ${fell} fell, not ${pins}.`)
  return ok(standing.length > 0 ? { pins: fell, standing } : { pins: fell })
}

function countBall(rack: Rack, pins: number | undefined): Result<Ball, BallFault> {
  if (pins === undefined || !Number.isInteger(pins) || pins < 0) {
    return badBall('A ball needs a whole number of pins, the pins left standing, or a foul.')
  }
  if (pins <= rack.pins) return ok({ pins })
  return fail({ code: 'TOO_MANY_PINS', message: `Only ${standText(rack.pins)}, so ${pins} cannot fall.` })
}

/** The ball that an entry means at this rack, or why it cannot have been bowled. */
export function readBall(rack: Rack, entry: BallEntry): Result<Ball, BallFault> {
  if (entry.foul) return ok({ pins: 0, foul: true })
  const ball = entry.standing ? leaveBall(rack, entry.standing, entry.pins) : countBall(rack, entry.pins)
  if (ball.ok && entry.split !== undefined && rack.fresh && ball.value.pins < 10) ball.value.split = entry.split
  return ball
}

/** The balls of one frame, each checked against the rack that it meets. The frame may be unfinished. */
export function readFrame(
  entries: readonly BallEntry[],
  frame: number,
  format: Format = STANDARD,
): Result<Ball[], BallFault> {
  const balls: Ball[] = []
  for (const entry of entries) {
    const rack = nextRack(balls, frame, format)
    if (!rack) return fail({ code: 'EXTRA_ROLLS', message: `Frame ${frame} has no ball ${balls.length + 1}.` })
    const ball = readBall(rack, entry)
    if (!ball.ok) return ball
    balls.push(ball.value)
  }
  return ok(balls)
}

/** The first frame, from `from` on, that takes a ball, and the rack that the ball meets. */
export function nextPlace(
  frames: Frames,
  format: Format = STANDARD,
  from = 1,
): { frame: number; ball: number; rack: Rack } | null {
  for (let frame = from; frame <= 10; frame++) {
    const balls = frames[frame - 1] ?? []
    const rack = nextRack(balls, frame, format)
    if (rack) return { frame, ball: balls.length + 1, rack }
  }
  return null
}

/** A game with one more ball, in the first frame that takes one. Start from `[]`. */
export function addBall(frames: Frames, entry: BallEntry, format: Format = STANDARD): Result<Frames, BallFault> {
  const place = nextPlace(frames, format)
  if (!place) return fail({ code: 'EXTRA_ROLLS', message: 'The game is over, so it takes no more balls.' })
  const ball = readBall(place.rack, entry)
  if (!ball.ok) return ball
  const next = Array.from({ length: Math.max(frames.length, place.frame) }, (_, index) => frames[index] ?? [])
  next[place.frame - 1] = [...(frames[place.frame - 1] ?? []), ball.value]
  return ok(next)
}
