import { averageOf } from '../league/handicap.ts'
import { type Bowled, highOf, seriesIn } from './bowled.ts'
import { isMade, leaveName } from './chances.ts'
import type { Award, AwardKind } from './schemas.ts'

/** An average or a best means little until it rests on this many games. */
const GAMES_TO_ESTABLISH = 9
const OVER_AVERAGE = 50

/** A score earns only the highest of its tiers. */
const GAME_TIERS = [
  [300, 'game300'],
  [250, 'game250'],
  [200, 'game200'],
] as const
const SERIES_TIERS = [
  [700, 'series700'],
  [600, 'series600'],
] as const

/** Those that only a bounce or a sliding pin can make. */
const BIG_SPLITS = '7-10 4-6 7-9 8-10 4-6-7 4-6-10 5-7-10 4-6-7-10 4-6-7-8-10 4-6-7-9-10'.split(' ')

type Earned = Pick<Award, 'kind'> & Partial<Award>

function tierOf(tiers: readonly (readonly [number, AwardKind])[], score: number): Earned[] {
  const tier = tiers.find(([least]) => score >= least)
  return tier ? [{ kind: tier[1], score }] : []
}

function fromBalls({ chances, total }: Bowled): Earned[] {
  if (!chances) return []
  // A frame is marked by its first rack: what the fill balls do cannot open the tenth.
  const marks = chances.filter(({ isFill }) => !isFill).map(({ outcome }) => outcome)
  const isClean = !marks.includes('open')
  const earned: Earned[] = isClean ? [{ kind: 'cleanGame' }] : []
  if (marks.every((mark) => mark === 'spare')) earned.push({ kind: 'allSpares' })
  if (isClean && total === 200 && marks.every((mark, index) => mark !== marks[index - 1])) {
    earned.push({ kind: 'dutch200' })
  }
  for (const chance of chances) {
    if (!isMade(chance) || !chance.standing) continue
    const detail = leaveName(chance.standing)
    if (BIG_SPLITS.includes(detail)) earned.push({ kind: 'bigSplit', detail })
  }
  return earned
}

function againstThePast(total: number, past: { games: number; pins: number; best: number }): Earned[] {
  if (past.games < GAMES_TO_ESTABLISH) return []
  const average = averageOf(past.pins, past.games)
  const earned: Earned[] = []
  if (total - average >= OVER_AVERAGE)
    earned.push({ kind: 'overAverage', detail: `${total - average} over ${average}` })
  if (total > past.best) earned.push({ kind: 'personalBest', detail: `was ${past.best}` })
  return earned
}

/** The awards of each game of a career, which is given oldest first. A series belongs to its last game. */
export function awardsOf(career: readonly Bowled[]): Map<Bowled, Award[]> {
  const series = new Map(seriesIn(career).map(({ last, score }) => [last, score]))
  const past = { games: 0, pins: 0, best: 0 }
  const awards = new Map<Bowled, Award[]>()
  for (const game of career) {
    const earned = [
      ...tierOf(GAME_TIERS, game.total),
      ...fromBalls(game),
      ...againstThePast(game.total, past),
      ...tierOf(SERIES_TIERS, series.get(game) ?? 0),
    ]
    awards.set(
      game,
      earned.map((award) => Object.assign(highOf(game, game.total), award)),
    )
    past.games += 1
    past.pins += game.total
    past.best = Math.max(past.best, game.total)
  }
  return awards
}
