import type { getBowler } from '../../shared/api/bowlers.ts'
import type { InputOf } from '../../shared/api/endpoint.ts'
import type { Calendar } from '../../shared/floor/day.ts'
import { careerOf } from '../../shared/stats/career.ts'
import { leagueNames } from '../history/league-names.ts'
import { mergedInto } from '../store/bowlers/directory.ts'
import { countedGames } from '../store/history/counted.ts'
import { job } from '../store/job.ts'
import { knownBowler } from './directory.ts'

type Asked = InputOf<typeof getBowler> & { calendar: Calendar }

export const readCareer = job(import.meta.url, 'readCareer', async (db, { bowler, calendar, ...filter }: Asked) => {
  const { id, name, onFile, forgotten } = await knownBowler(db, bowler)
  const career = careerOf(await countedGames(db, { bowler: id }, calendar), filter)
  const names = await leagueNames(db)
  const leagues = career.byLeague.flatMap(({ key }) => (key > 0 ? [{ id: key, name: names.get(key) ?? 'League' }] : []))
  return { id, name, onFile, forgotten, merged: await mergedInto(db, id), leagues, career }
})
