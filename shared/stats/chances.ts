import { STANDARD } from '../scoring/format.ts'
import { countOf, FRESH_RACK, rackAfter } from '../scoring/rack.ts'
import type { Ball } from '../scoring/schemas.ts'
import { leftSplit } from '../scoring/split.ts'

/** A first ball at ten fresh pins, and what came of it. */
export interface Chance {
  pins: number
  /** Where the leave was entered. */
  standing: number[] | undefined
  split: boolean
  /** `untried` is what a game's last ball leaves. */
  outcome: 'strike' | 'spare' | 'open' | 'untried'
}

/** One for each rack of a frame, so the tenth has up to three. */
export function chancesIn(balls: readonly Ball[]): Chance[] {
  const chances: Chance[] = []
  let rack = FRESH_RACK
  for (const ball of balls) {
    const pins = countOf(rack, ball, STANDARD)
    const next = rackAfter(rack, ball, pins)
    const last = chances.at(-1)
    if (last && !rack.fresh) last.outcome = next.fresh ? 'spare' : 'open'
    else if (next.fresh) chances.push({ pins, standing: undefined, split: false, outcome: 'strike' })
    else chances.push({ pins, standing: ball.standing, split: leftSplit(ball), outcome: 'untried' })
    rack = next
  }
  return chances
}

export const isTried = ({ outcome }: Chance): boolean => outcome === 'spare' || outcome === 'open'

export const isMade = ({ outcome }: Chance): boolean => outcome === 'spare'

/** As bowlers say it: 4-6-7-10. */
export const leaveName = (standing: readonly number[]): string => standing.join('-')
