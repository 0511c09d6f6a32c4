import { groupBy } from '../lists.ts'
import { isSplit } from '../scoring/split.ts'
import type { Bowled } from './bowled.ts'
import { type Chance, chancesIn, isMade, isTried, leaveName } from './chances.ts'
import type { Leave, Rate, Rates } from './schemas.ts'

const LEAVES_SHOWN = 12

function rateOf(games: Chance[][], isCounted: (chance: Chance) => boolean, worth: (chance: Chance) => unknown): Rate {
  const rate = { made: 0, of: 0, games: games.length }
  for (const chances of games) {
    for (const chance of chances) {
      if (!isCounted(chance)) continue
      rate.made += Number(worth(chance))
      rate.of += 1
    }
  }
  return rate
}

function commonLeaves(chances: Chance[]): Leave[] {
  const pictured = chances.filter(({ standing }) => standing)
  return [...groupBy(pictured, ({ standing = [] }) => leaveName(standing)).values()]
    .map((same) => {
      const standing = same[0]?.standing ?? []
      const [tries, made] = [same.filter(isTried).length, same.filter(isMade).length]
      return { standing, split: isSplit(standing), left: same.length, tries, made }
    })
    .sort((a, b) => b.left - a.left || a.standing.length - b.standing.length)
    .slice(0, LEAVES_SHOWN)
}

/** A bare total tells nothing here, and a game entered as counts alone tells nothing of splits. */
export function ratesOf(bowled: readonly Bowled[]): Rates {
  const games = bowled.flatMap(({ frames }) => (frames ? [frames.flatMap(chancesIn)] : []))
  const noted = games.filter((chances) => chances.some(({ standing, split }) => standing || split))
  const always = () => true
  return {
    strikes: rateOf(games, always, ({ outcome }) => outcome === 'strike'),
    spares: rateOf(games, isTried, isMade),
    singlePins: rateOf(games, (chance) => isTried(chance) && chance.pins === 9, isMade),
    firstBall: rateOf(games, always, ({ pins }) => pins),
    splitsLeft: rateOf(noted, always, ({ split }) => split),
    splitsMade: rateOf(noted, (chance) => isTried(chance) && chance.split, isMade),
    leaves: commonLeaves(noted.flat()),
    leaveGames: noted.filter((chances) => chances.some(({ standing }) => standing)).length,
  }
}
