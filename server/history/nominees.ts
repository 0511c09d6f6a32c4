import type { Nominee } from '../../shared/api/honours.ts'
import type { Calendar } from '../../shared/floor/day.ts'
import { HONOUR_DAYS, honoursAmong } from '../../shared/stats/honours.ts'
import { shiftDay } from '../../shared/time.ts'
import { forgottenAmong } from '../store/bowlers/directory.ts'
import { countedGames } from '../store/history/counted.ts'
import { honourRulings } from '../store/history/honours.ts'
import { job } from '../store/job.ts'
import { bowlersById } from '../store/names.ts'
import { leagueNames } from './league-names.ts'

export const nominate = job(
  import.meta.url,
  'nominate',
  async (db, { today, calendar }: { today: string; calendar: Calendar }): Promise<Nominee[]> => {
    const recent = await countedGames(db, { from: shiftDay(today, 1 - HONOUR_DAYS), to: today }, calendar)
    const forgotten = new Set(await forgottenAmong(db, [...new Set(recent.map(({ bowler }) => bowler))]))
    const games = recent.filter(({ bowler }) => !forgotten.has(bowler))
    const ranked = honoursAmong(games, await honourRulings(db))
    const bowlers = await bowlersById(
      db,
      ranked.map(({ of }) => of.bowler),
    )
    const leagues = await leagueNames(db)
    return ranked.map(({ of: { bowler, date, party, game, league }, ...entry }) => ({
      ...entry,
      ...{ bowler, date, party, game },
      name: bowlers.get(bowler)?.name ?? '',
      league: leagues.get(league) ?? null,
    }))
  },
)
