import type { Calendar } from '../../shared/floor/day.ts'
import { unpackFrames } from '../../shared/lane/summary.ts'
import { IMPORTED, OPEN_PLAY } from '../../shared/stats/bowled.ts'
import type { Contender } from '../../shared/stats/honours.ts'
import type { Db } from '../store/connection.ts'
import { type StoredGame, storedGames } from '../store/history/games.ts'
import type { GameFilter } from '../store/history/sources.ts'
import { listLeagueRows } from '../store/leagues/heads.ts'

const EVERY_GAME = 2 ** 30

/** A day's scores from paper come first, by game: a recap has no times, and may be typed in any order. */
const turnOf = ({ source, game }: StoredGame) => (source === 'paper' ? game : Number.MAX_SAFE_INTEGER)

const inTurn = (games: StoredGame[]): StoredGame[] =>
  games.sort((a, b) => (a.date === b.date ? turnOf(a) - turnOf(b) : (a.date ?? '') < (b.date ?? '') ? -1 : 1))

/** Every game that a filter finds and an average counts, oldest first. Only one bowler's come with their balls. */
export async function countedGames(db: Db, filter: GameFilter, calendar: Calendar): Promise<Contender[]> {
  const { games } = await storedGames(db, { ...filter, limit: EVERY_GAME }, calendar)
  return inTurn(games.filter(({ counts }) => counts).reverse()).map((game) => ({
    id: game.id,
    date: game.date,
    party: game.party,
    game: game.game,
    outing: game.outing,
    lane: game.lane,
    total: game.total,
    bowler: game.bowler ?? 0,
    league: game.league ?? (game.source === 'import' ? IMPORTED : OPEN_PLAY),
    frames: filter.bowler && game.balls ? unpackFrames(game.balls) : null,
  }))
}

export const leagueNames = async (db: Db): Promise<Map<number, string>> =>
  new Map((await listLeagueRows(db)).map(({ id, name, season }) => [id, `${name} ${season}`.trim()]))
