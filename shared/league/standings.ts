import { highestOf } from '../lists.ts'
import { END_OF_SEASON } from './averages.ts'
import { type Books, cutOffOf, hasPoints, latestWeek, openBooks, resultsThrough, weekAfter } from './books.ts'
import { bowlerStandings } from './bowler-standings.ts'
import type { Standings } from './result-schemas.ts'
import { rulesOf } from './rules.ts'
import type { Season } from './schemas.ts'
import { teamStandings } from './team-standings.ts'

export interface StandingsOptions {
  /** As of this week. By default every score counts. */
  week?: number | undefined
  /** Count all parts of a split season together. */
  wholeSeason?: boolean
  /** Award the series of matches in play on the games so far. */
  asItStands?: boolean
}

/** The week in which the points last restarted, or 1. */
export const partStart = ({ season }: Books, week: number): number =>
  highestOf(season.weeks.filter((it) => it.restartsPoints && it.number <= week).map((it) => it.number)) ?? 1

export function standingsFrom(books: Books, options: StandingsOptions = {}): Standings {
  const { season } = books
  const week = options.week ?? latestWeek(books)
  const fromWeek = options.wholeSeason ? 1 : partStart(books, week)
  // A team's pre-bowled pins wait for its opponent, or they would break ties before their week.
  const results = resultsThrough(books, options.week ?? Number.POSITIVE_INFINITY, options.asItStands).filter(
    (match) => match.week <= week || hasPoints(match),
  )
  const nextPart = [...books.weeks.values()].find((it) => it.restartsPoints && it.number > week)?.number
  const isOfThisPart = (at: number) => options.wholeSeason || (at >= fromWeek && at < (nextPart ?? at + 1))
  const ofThisPart = results.filter((match) => isOfThisPart(match.week))
  const rules = rulesOf(season, Math.max(1, week))
  const nextWeek = weekAfter(books, week)?.number ?? week + 1
  const nextRules = rulesOf(season, nextWeek)
  const cutOff = options.week === undefined ? END_OF_SEASON : cutOffOf(books, week)
  const teams = teamStandings(books, ofThisPart, { week, rules, withCarried: fromWeek === 1 })
  const bowlers = bowlerStandings(books, results, { cutOff, week: nextWeek, rules: nextRules })
  return { week, fromWeek, rules, nextRules, provisional: teams.some((team) => team.provisional), teams, bowlers }
}

/** A season's team standings and bowlers' averages, derived from its facts alone. */
export const standings = (season: Season, options?: StandingsOptions): Standings =>
  standingsFrom(openBooks(season), options)
