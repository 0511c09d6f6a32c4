import { sumOf } from '../lists.ts'
import type { Contest } from './result-schemas.ts'
import type { Points } from './schemas.ts'

/** A team, or one place in its line-up, over a game or a series. */
export interface Contender {
  scratch: number
  total: number
  target: number
  forfeits: boolean
  /** An absent or vacancy score earns no head-to-head point against a bye or a forfeit. */
  away: boolean
}

/** One side's share of a point. With no opponent, or one that forfeits, the point has to be earned. */
export function contest(worth: number, own: Contender, opponent: Contender | undefined): Contest | null {
  if (worth === 0) return null
  if (own.forfeits) return { won: 0, lost: worth, unearned: 0, by: 'forfeit', scored: 0, against: opponent?.total ?? 0 }
  if (opponent && !opponent.forfeits) {
    const won = (worth * (Math.sign(own.total - opponent.total) + 1)) / 2
    return { won, lost: worth - won, unearned: 0, by: 'opponent', scored: own.total, against: opponent.total }
  }
  const won = !own.away && own.scratch >= own.target ? worth : 0
  const by = own.away ? 'absence' : 'target'
  return { won, lost: 0, unearned: worth - won, by, scored: own.scratch, against: own.target }
}

/** Games as a series, which is forfeit only if every game was. */
export const together = (games: readonly Contender[]): Contender => ({
  scratch: sumOf(games, (game) => game.scratch),
  total: sumOf(games, (game) => game.total),
  target: sumOf(games, (game) => game.target),
  forfeits: games.every((game) => game.forfeits),
  away: games.every((game) => game.away || game.forfeits),
})

export const addPoints = (all: readonly (Points | null)[]): Points => ({
  won: sumOf(all, (points) => points?.won ?? 0),
  lost: sumOf(all, (points) => points?.lost ?? 0),
  unearned: sumOf(all, (points) => points?.unearned ?? 0),
})

export const pointsDecided = ({ won, lost, unearned }: Points): number => won + lost + unearned
