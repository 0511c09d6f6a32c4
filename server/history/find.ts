import type { InputOf } from '../../shared/api/endpoint.ts'
import type { findGames } from '../../shared/api/history.ts'
import type { Calendar } from '../../shared/floor/day.ts'
import { remarksOn } from '../../shared/history/remarks.ts'
import type { FoundGame } from '../../shared/history/schemas.ts'
import { unpackFrames } from '../../shared/lane/summary.ts'
import { makeGame } from '../../shared/notation/make.ts'
import type { Format } from '../../shared/scoring/schemas.ts'
import { scoreFrames } from '../../shared/scoring/score.ts'
import { knownBowler } from '../bowlers/directory.ts'
import { storedGames } from '../store/history/games.ts'
import type { StoredGame } from '../store/history/sources.ts'
import { job } from '../store/job.ts'
import { bowlersById } from '../store/names.ts'
import { leagueNames } from './league-names.ts'

function shown(stored: StoredGame, name: string, league: FoundGame['league']): FoundGame {
  const { id, source, party, title, date, time, lane, game, bowler, total, status, counts } = stored
  const balls = stored.balls === null ? null : unpackFrames(stored.balls)
  const format: Format = JSON.parse(stored.format ?? '{}')
  return {
    ...{ id, source, party, title, league, date, time, lane, game, bowler, name, total, status, counts },
    remarks: [...remarksOn(stored), ...(stored.twin ? [source === 'import' ? 'Already here' : 'Replaced'] : [])],
    frames: balls && scoreFrames(balls, format).frames,
    text: balls && makeGame(balls, 'frames', format),
  }
}

type Search = InputOf<typeof findGames> & { calendar: Calendar }

export const find = job(import.meta.url, 'find', async (db, { calendar, ...filter }: Search) => {
  const bowler = filter.bowler && (await knownBowler(db, filter.bowler)).id
  const page = await storedGames(db, { ...filter, bowler }, calendar)
  const bowlers = await bowlersById(
    db,
    page.games.flatMap((game) => game.bowler ?? []),
  )
  const leagues = await leagueNames(db)
  const games = page.games.map((game) => {
    const league = game.league === null ? null : { id: game.league, name: leagues.get(game.league) ?? 'League' }
    return shown(game, bowlers.get(game.bowler ?? 0)?.name ?? (game.title || 'Team'), league)
  })
  return { games, next: page.next }
})
