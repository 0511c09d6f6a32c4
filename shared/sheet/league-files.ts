import { openBooks } from '../league/books.ts'
import { makeRulesFile } from '../league/rules-file.ts'
import type { Season } from '../league/schemas.ts'
import { standings } from '../league/standings.ts'
import { averagesRows, recapRows, standingsRows } from './result-rows.ts'
import { distinctNames, type OutCell, seasonRows } from './season-rows.ts'

/** The sheet and the rules file name teams and bowlers alike, and no two by one name. */
const named = (season: Season): Season => ({
  ...season,
  teams: distinctNames(season.teams),
  bowlers: distinctNames(season.bowlers),
})

export const rulesText = (season: Season): string => `${JSON.stringify(makeRulesFile(named(season)), null, 2)}\n`

export const LEAGUE_TABLES = {
  sheet: (season) => seasonRows(named(season)),
  standings: (season, week) => standingsRows(standings(season, { week })),
  averages: (season, week) => averagesRows(standings(season, { week })),
  recaps: (season, week) => recapRows(openBooks(season), week),
} satisfies Record<string, (season: Season, week?: number) => OutCell[][]>
