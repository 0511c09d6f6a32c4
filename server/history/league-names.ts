import type { Db } from '../store/connection.ts'
import { listLeagueRows } from '../store/leagues/heads.ts'

export const leagueNames = async (db: Db): Promise<Map<number, string>> =>
  new Map((await listLeagueRows(db)).map(({ id, name, season }) => [id, `${name} ${season}`.trim()]))
