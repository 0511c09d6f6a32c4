import { groupBy, sumOf } from '../lists.ts'
import type { Chance } from './chances.ts'
import type { High } from './schemas.ts'

/** What stands in a league's place for the games that belong to none. */
export const OPEN_PLAY = 0
export const IMPORTED = -1

/** A game that counts in an average, from the lanes, from paper or from a file. */
export interface Bowled {
  date: string | null
  party: number | null
  game: number
  /** The same for the games that one bowler bowled at one sitting. */
  outing: string
  league: number
  lane: number | null
  total: number
  /** Null for a bare total. */
  chances: Chance[] | null
}

const SERIES_GAMES = 3

export const highOf = ({ date, party, game }: Bowled, score: number): High => ({ date, party, game, score })

/** A season runs from August to July, and is known by its first year. Games with no date are in season 0. */
export const seasonOf = (date: string | null): number =>
  date === null ? 0 : Number(date.slice(0, 4)) - (date.slice(5, 7) < '08' ? 1 : 0)

export interface Series<Game> {
  first: Game
  last: Game
  score: number
}

/** Three games in a row at one sitting. No game is in two series. */
export function seriesIn<Game extends Bowled>(games: readonly Game[]): Series<Game>[] {
  const found: Series<Game>[] = []
  for (const outing of groupBy(games, (game) => game.outing).values()) {
    let run: Game[] = []
    for (const last of outing) {
      run = run.at(-1)?.game === last.game - 1 ? [...run, last] : [last]
      const [first = last] = run
      if (run.length < SERIES_GAMES) continue
      found.push({ first, last, score: sumOf(run, ({ total }) => total) })
      run = []
    }
  }
  return found
}
