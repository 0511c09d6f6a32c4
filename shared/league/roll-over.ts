import { highestOf } from '../lists.ts'
import { isBowling } from './books.ts'
import { rulesOf } from './rules.ts'
import type { Member, Rules, Season } from './schemas.ts'
import { standings } from './standings.ts'

export const emptySeason = (rules: Rules): Season => ({
  rules,
  ruleChanges: [],
  teams: [],
  bowlers: [],
  weeks: [],
  matches: [],
  scores: [],
  rulings: [],
})

/** The next season, with no schedule yet. Teams that withdrew are left out, and their bowlers become substitutes. */
export function rollOver(season: Season): Season {
  const lastWeek = highestOf(season.weeks.map((week) => week.number)) ?? 1
  const finals = new Map(standings(season).bowlers.map(({ id, average }) => [id, average]))
  const teams = season.teams.filter((team) => isBowling(team, lastWeek)).map(({ id, name }) => ({ id, name }))
  const bowlers = season.bowlers.map(({ carried, ...member }): Member => {
    const enteringAverage = finals.get(member.id) ?? member.enteringAverage
    const team = teams.some(({ id }) => id === member.team) ? member.team : null
    return { ...member, team, ...(enteringAverage !== undefined && { enteringAverage }) }
  })
  return { ...emptySeason(rulesOf(season, lastWeek)), teams, bowlers }
}

/** 2026, or 2026-27 for a season that runs into the next year. */
export function seasonNameOf(firstDate: string, lastDate = firstDate): string {
  const [first, last] = [firstDate.slice(0, 4), lastDate.slice(0, 4)]
  return first === last ? first : `${first}-${last.slice(2)}`
}
