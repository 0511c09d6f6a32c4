import { STANDARD } from '../scoring/format.ts'
import { countOf, FRESH_RACK, rackAfter } from '../scoring/rack.ts'
import type { Frames } from '../scoring/schemas.ts'
import { leftSplit } from '../scoring/split.ts'

/** A first ball at ten fresh pins, and what came of it. */
export interface Chance {
  /** A rack after its frame's first, which only the tenth has. */
  isFill: boolean
  pins: number
  /** Where the leave was entered. */
  standing: number[] | undefined
  split: boolean
  /** `untried` is what a game's last ball leaves. */
  outcome: 'strike' | 'spare' | 'open' | 'untried'
}

/** One for each rack of a game, so the tenth frame has up to three. */
export function chancesIn(frames: Frames): Chance[] {
  const chances: Chance[] = []
  for (const balls of frames) {
    let rack = FRESH_RACK
    let last: Chance | undefined
    for (const ball of balls) {
      const pins = countOf(rack, ball, STANDARD)
      const next = rackAfter(rack, ball, pins)
      if (last && !rack.fresh) last.outcome = next.fresh ? 'spare' : 'open'
      else {
        const isFill = last !== undefined
        last = next.fresh
          ? { isFill, pins, standing: undefined, split: false, outcome: 'strike' }
          : { isFill, pins, standing: ball.standing, split: leftSplit(ball), outcome: 'untried' }
        chances.push(last)
      }
      rack = next
    }
  }
  return chances
}

export const isTried = ({ outcome }: Chance): boolean => outcome === 'spare' || outcome === 'open'

export const isMade = ({ outcome }: Chance): boolean => outcome === 'spare'

/** As bowlers say it: 4-6-7-10. */
export const leaveName = (standing: readonly number[]): string => standing.join('-')
