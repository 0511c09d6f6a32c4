import { isGiven, isMissed, STANDARD } from './format.ts'
import type { Ball, Format } from './schemas.ts'

/** What a ball meets. After a miss or a foul ten pins stand, but the rack is no longer fresh. */
export interface Rack {
  readonly pins: number
  readonly fresh: boolean
  /** Which pins stand, where that is known. */
  readonly standing: readonly number[] | undefined
}

export const ALL_PINS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]

export const FRESH_RACK: Rack = { pins: 10, fresh: true, standing: ALL_PINS }

/** The pins that a ball scores, which under no-tap can be more than fell. */
export function countOf(rack: Rack, ball: Ball, format: Format): number {
  if (ball.foul) return 0
  return rack.fresh && ball.pins >= (format.noTap ?? 10) ? 10 : ball.pins
}

export function markOf(rack: Rack, ball: Ball, count: number): string {
  if (count === rack.pins) return rack.fresh ? 'X' : '/'
  if (count > 0) return '0123456789'.charAt(count)
  return ball.foul ? 'F' : '-'
}

/** The rack that follows a ball within one frame. Cleared pins are set again. */
export function rackAfter(rack: Rack, ball: Ball, count: number): Rack {
  if (count === rack.pins) return FRESH_RACK
  return { pins: rack.pins - count, fresh: false, standing: count === 0 ? rack.standing : ball.standing }
}

/** Whether a frame is over, given how many balls it has had and whether one of them cleared a rack. */
export function isFrameOver(frame: number, balls: number, cleared: boolean): boolean {
  if (frame < 10) return cleared || balls >= 2
  return balls >= (cleared ? 3 : 2)
}

/** The rack that a frame's next ball meets, or null if the frame takes no more. Frames count from 1. */
export function nextRack(balls: readonly Ball[], frame: number, format: Format = STANDARD): Rack | null {
  if (isGiven(format, frame) || isMissed(format, frame)) return null
  let rack = FRESH_RACK
  let cleared = false
  for (const ball of balls) {
    rack = rackAfter(rack, ball, countOf(rack, ball, format))
    cleared ||= rack.fresh
  }
  return isFrameOver(frame, balls.length, cleared) ? null : rack
}

/** Every count that the next ball at this rack may have. */
export const legalPins = (rack: Rack): number[] => Array.from({ length: rack.pins + 1 }, (_, pins) => pins)
