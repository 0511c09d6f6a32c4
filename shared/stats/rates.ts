import { isSplit } from '../scoring/split.ts'
import type { Bowled } from './bowled.ts'
import { type Chance, isMade, isTried } from './chances.ts'
import type { Leave, Rate, Rates } from './schemas.ts'

const LEAVES_SHOWN = 12

function add(rate: Rate, worth: number | boolean): void {
  rate.made += Number(worth)
  rate.of += 1
}

function commonLeaves(games: Chance[][]): Leave[] {
  const leaves = new Map<number, Leave>()
  for (const chances of games) {
    for (const chance of chances) {
      const { standing } = chance
      if (!standing) continue
      const pinBits = standing.reduce((bits, pin) => bits | (1 << pin), 0)
      const leave = leaves.get(pinBits) ?? { standing, split: isSplit(standing), left: 0, tries: 0, made: 0 }
      leave.left += 1
      leave.tries += Number(isTried(chance))
      leave.made += Number(isMade(chance))
      leaves.set(pinBits, leave)
    }
  }
  return [...leaves.values()]
    .sort((a, b) => b.left - a.left || a.standing.length - b.standing.length)
    .slice(0, LEAVES_SHOWN)
}

/** A bare total tells nothing here, and a game entered as counts alone tells nothing of splits. */
export function ratesOf(bowled: readonly Bowled[]): Rates {
  const games = bowled.map(({ chances }) => chances).filter((chances) => chances !== null)
  const noted = games.filter((chances) => chances.some(({ standing, split }) => standing || split))
  const pictured = noted.filter((chances) => chances.some(({ standing }) => standing))
  const over = ({ length }: Chance[][]): Rate => ({ made: 0, of: 0, games: length })
  const rates = {
    strikes: over(games),
    spares: over(games),
    singlePins: over(games),
    firstBall: over(games),
    splitsLeft: over(noted),
    splitsMade: over(noted),
  }
  for (const chances of games) {
    for (const chance of chances) {
      add(rates.strikes, chance.outcome === 'strike')
      add(rates.firstBall, chance.pins)
      if (isTried(chance)) add(rates.spares, isMade(chance))
      if (isTried(chance) && chance.pins === 9) add(rates.singlePins, isMade(chance))
    }
  }
  for (const chances of noted) {
    for (const chance of chances) {
      add(rates.splitsLeft, chance.split)
      if (isTried(chance) && chance.split) add(rates.splitsMade, isMade(chance))
    }
  }
  return { ...rates, leaves: commonLeaves(pictured), leaveGames: pictured.length }
}
