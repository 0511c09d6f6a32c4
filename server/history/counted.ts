import type { Calendar } from '../../shared/floor/day.ts'
import { unpackFrames } from '../../shared/lane/summary.ts'
import { IMPORTED, OPEN_PLAY } from '../../shared/stats/bowled.ts'
import type { Contender } from '../../shared/stats/honours.ts'
import type { Db } from '../store/connection.ts'
import { type StoredGame, storedGames } from '../store/history/games.ts'
import type { GameFilter } from '../store/history/sources.ts'
import { listLeagueRows } from '../store/leagues/heads.ts'

const EVERY_GAME = 2 ** 30

/** A recap may be typed in any order, and has no times to go by. */
function inTurn(games: StoredGame[]): StoredGame[] {
  const turnOf = ({ date, source, game }: StoredGame) => ({
    day: date ?? '',
    turn: source === 'paper' ? game - 100 : 0,
  })
  return games
    .map((game) => ({ game, ...turnOf(game) }))
    .sort((a, b) => Number(a.day > b.day) - Number(a.day < b.day) || a.turn - b.turn)
    .map(({ game }) => game)
}

/** Every game that a filter finds and an average counts, oldest first. Only one bowler's come with their balls. */
export async function countedGames(db: Db, filter: GameFilter, calendar: Calendar): Promise<Contender[]> {
  const { games } = await storedGames(db, { ...filter, limit: EVERY_GAME }, calendar)
  return inTurn(games.filter(({ counts }) => counts).reverse()).map((game) => ({
    ...game,
    bowler: game.bowler ?? 0,
    league: game.league ?? (game.source === 'import' ? IMPORTED : OPEN_PLAY),
    frames: filter.bowler && game.balls ? unpackFrames(game.balls) : null,
  }))
}

export const leagueNames = async (db: Db): Promise<Map<number, string>> =>
  new Map((await listLeagueRows(db)).map(({ id, name, season }) => [id, `${name} ${season}`.trim()]))
