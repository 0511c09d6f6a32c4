import { createContext, useContext } from 'react'
import type { League } from '../../shared/api/leagues.ts'

/** A season, with its teams and bowlers ready to look up. */
export function withNames(league: League) {
  const teams = new Map<number | null, string>(league.teams.map(({ id, name }) => [id, name]))
  const bowlers = new Map<number | null, string>(league.bowlers.map(({ id, name }) => [id, name]))
  const weeks = league.weeks.toSorted((a, b) => a.number - b.number)
  return {
    ...league,
    weeks,
    /** The first week still to be bowled, or else the last. */
    nextWeek: (weeks.find(({ number }) => number > league.latestWeek) ?? weeks.at(-1))?.number ?? 1,
    teamName: (id: number | null) => teams.get(id) ?? 'Bye',
    bowlerName: (id: number | null) => bowlers.get(id) ?? (id === null ? 'Vacant' : 'Guest'),
  }
}

export type OpenLeague = ReturnType<typeof withNames>

export const LeagueContext = createContext<OpenLeague | null>(null)

export function useLeague(): OpenLeague {
  const league = useContext(LeagueContext)
  if (!league) throw new Error('This page has no LeagueContext.')
  return league
}
