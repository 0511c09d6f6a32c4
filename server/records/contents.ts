import { createHash } from 'node:crypto'
import { plural } from '../../shared/counts.ts'
import { MAX_MEMBERS, MAX_TEAMS, MAX_WEEKS } from '../../shared/league/limits.ts'
import { spellingKey } from '../../shared/league/names.ts'
import type { Season } from '../../shared/league/schemas.ts'
import { groupBy } from '../../shared/lists.ts'
import { type HistoryGame, historyGames } from '../../shared/sheet/history-games.ts'
import type { ImportChoices } from '../../shared/sheet/import-schemas.ts'
import type { Person } from '../../shared/sheet/matching.ts'
import { remark } from '../../shared/sheet/report.ts'
import { hasTeams, type Sheet } from '../../shared/sheet/row.ts'
import { leagueSeason } from '../../shared/sheet/season.ts'
import { fillBlocks } from '../../shared/sheet/weeks.ts'
import { parseRulesFile } from '../sheets/rules-file.ts'

/** What a file holds, still under its own names. */
interface Held {
  people: Person[]
  count: number
  /** Files that differ only in form and order have one sum. */
  sum: string
}

/** The games are made a person at a time, since all of a long file's would take more memory than its rows. */
export type History = Held & { gamesOf(person: Person): HistoryGame[] }

type Contents = History | (Held & { season: Season })

function sumOfFacts(facts: string[]): string {
  const hash = createHash('sha256')
  for (const fact of facts.sort()) hash.update(`${fact}\n`)
  return hash.digest('hex')
}

function historyOf({ rows, report }: Sheet): Contents {
  if (hasTeams(rows)) fillBlocks(rows, report)
  const rowsOf = groupBy(rows, ({ bowlerKey }) => bowlerKey)
  const gamesOf = ({ key }: Person) => historyGames(rowsOf.get(key) ?? [])
  const people: Person[] = []
  const facts: string[] = []
  let count = 0
  for (const [key, own] of rowsOf) {
    const games = historyGames(own)
    if (games.length === 0) continue
    people.push({ key, name: own[0]?.bowler ?? '' })
    // A game with no number is numbered by its place in the file, so the numbers are left out.
    facts.push(key + sumOfFacts(games.map(({ date, total }) => `${date} ${total}`)))
    count += games.length
  }
  return { people, count, gamesOf, sum: sumOfFacts(facts) }
}

function leagueOf(sheet: Sheet, rules: string | undefined): Contents | null {
  const file = parseRulesFile(rules ?? '{}')
  if (!file.ok) remark(sheet.report.problems, null, null, file.error)
  const season = file.ok && leagueSeason(sheet, file.value)
  if (!season) return null
  const limits = [
    [season.teams, MAX_TEAMS, 'team'],
    [season.weeks, MAX_WEEKS, 'week'],
    [season.bowlers, MAX_MEMBERS, 'bowler'],
  ] as const
  for (const [{ length }, most, noun] of limits.filter(([list, most]) => list.length > most)) {
    const advice = "Bring in a season at a time, or all of it as bowlers' history."
    remark(sheet.report.problems, null, null, `A season has at most ${plural(most, noun)}, not ${length}. ${advice}`)
  }
  const keys = new Map(season.bowlers.map(({ id, name }) => [id, spellingKey(name)]))
  const teams = new Map(season.teams.map(({ id, name }) => [id, spellingKey(name)]))
  const dates = new Map(season.weeks.map(({ number, date }) => [number, date]))
  const facts = season.scores.map(({ week, team, bowler, game, kind, pins }) =>
    [week, dates.get(week), teams.get(team ?? 0), keys.get(bowler ?? 0), game, kind, pins].join(),
  )
  return {
    season,
    count: season.scores.length,
    people: season.bowlers.map(({ name }) => ({ key: spellingKey(name), name })),
    sum: sumOfFacts(facts),
  }
}

export function contentsOf(sheet: Sheet, { as, rules }: ImportChoices): Contents | null {
  if (as !== 'history' && hasTeams(sheet.rows)) return leagueOf(sheet, rules)
  const wanted = as === 'league' ? 'A league' : rules !== undefined && 'A rules file'
  if (wanted) remark(sheet.report.problems, null, null, `${wanted} needs a sheet with a Team column.`)
  return historyOf(sheet)
}
