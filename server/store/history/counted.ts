import { businessDay, type Calendar } from '../../../shared/floor/day.ts'
import { unpackFrames } from '../../../shared/lane/summary.ts'
import { IMPORTED, OPEN_PLAY } from '../../../shared/stats/bowled.ts'
import { chancesIn } from '../../../shared/stats/chances.ts'
import type { Contender } from '../../../shared/stats/honours.ts'
import { type Db, jsonOf } from '../connection.ts'
import { Prisma } from '../generated/client.ts'
import { type GameFilter, type Source, type StoredGame, sourcesFor } from './sources.ts'

const { sql, raw, join, empty } = Prisma

const READ = ['source', 'id', 'outing', 'date', 'time', 'party', 'game', 'lane', 'league', 'bowler', 'total'] as const

type ValuesOf<Names> = { [At in keyof Names]: StoredGame[Names[At] & keyof StoredGame] }

type Row = [balls: string | null, ...ValuesOf<typeof READ>]

/** A career is read whole, so its rows hold only what statistics need, and without the fields' names. */
export const countedQuery = ({ table, where, newest = empty, key, fields }: Source, withBalls: boolean) => sql`
  SELECT json_group_array(json_array(${withBalls ? fields.balls : sql`NULL`}, ${join(READ.map((name) => fields[name]))})) AS json
  FROM (SELECT * FROM ${table} WHERE ${where} ${newest} AND (${fields.counts}) AND NOT (${fields.twin})
    ORDER BY ${raw(key.join(', '))}) g`

/** Every game that a filter finds and an average counts, oldest first. Only one bowler's come with their balls. */
export async function countedGames(db: Db, filter: GameFilter, calendar: Calendar): Promise<Contender[]> {
  const games: (Contender & { turn: number })[] = []
  for (const reading of sourcesFor(filter, calendar).reverse()) {
    const rows = await jsonOf<Row[]>(db.$queryRaw(countedQuery(reading, Boolean(filter.bowler))))
    for (const [balls, source, id, outing, date, time, party, game, lane, league, bowler, total] of rows) {
      games.push({
        id,
        outing,
        party,
        game,
        lane,
        total,
        date: time === null ? date : businessDay(time, calendar),
        bowler: bowler ?? 0,
        league: league ?? (source === 'import' ? IMPORTED : OPEN_PLAY),
        chances: balls ? chancesIn(unpackFrames(balls)) : null,
        // A day's scores from paper come first, by game: a recap has no times, and may be typed in any order.
        turn: source === 'paper' ? game : Number.MAX_SAFE_INTEGER,
      })
    }
  }
  return games.sort((a, b) => (a.date === b.date ? a.turn - b.turn : (a.date ?? '') < (b.date ?? '') ? -1 : 1))
}
