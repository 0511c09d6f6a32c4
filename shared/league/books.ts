import { groupBy, highestOf } from '../lists.ts'
import { averageOn, END_OF_SEASON, type Ledger, ledgerOf, nightsOf } from './averages.ts'
import { type MatchTerms, scoreMatch } from './match.ts'
import { pointsDecided } from './points.ts'
import type { MatchResult } from './result-schemas.ts'
import { rulesOf } from './rules.ts'
import type { Fixture, LeagueScore, PointsRuling, Rules, Season, Team, Week } from './schemas.ts'
import type { Entry } from './team-game.ts'

interface BookedWeek extends Week {
  night: string
  rules: Rules
}

/** A season's facts, arranged for look-up. Its cost grows with the scores and no faster. */
export interface Books {
  season: Season
  /** In order. */
  weeks: Map<number, BookedWeek>
  teams: Map<number, Team>
  ledgers: Map<number, Ledger>
  /** By week and team. */
  scores: Map<number, Map<number | null, LeagueScore[]>>
  /** By week. */
  pointsRulings: Map<number, PointsRuling[]>
}

/** A date bowled can only be placed among weeks that have dates. */
export const nightOf = (week: BookedWeek, bowledOn: string | undefined): string => (week.date && bowledOn) || week.night

export function openBooks(season: Season): Books {
  const inOrder = season.weeks.toSorted((a, b) => a.number - b.number)
  const nights = nightsOf(inOrder)
  const weeks = new Map<number, BookedWeek>()
  for (const week of inOrder) {
    weeks.set(week.number, { ...week, night: nights.get(week.number) ?? '', rules: rulesOf(season, week.number) })
  }
  // Games after the night's last are practice.
  const counted = season.scores.filter((score) => score.game <= (weeks.get(score.week)?.rules.gamesPerNight ?? 0))
  const byBowler = groupBy(counted, (score) => score.bowler)
  const rulings = groupBy(
    season.rulings.filter((ruling) => ruling.type === 'average'),
    (ruling) => ruling.bowler,
  )
  const ledgers = new Map<number, Ledger>()
  for (const member of season.bowlers) {
    const byNight = groupBy(byBowler.get(member.id) ?? [], (score) => {
      const week = weeks.get(score.week)
      return week ? nightOf(week, score.bowledOn) : END_OF_SEASON
    })
    ledgers.set(member.id, ledgerOf(member, byNight, rulings.get(member.id) ?? []))
  }
  const byWeek = [...groupBy(counted, (score) => score.week)]
  const scores = new Map(byWeek.map(([week, all]) => [week, groupBy(all, (score) => score.team)]))
  const teams = new Map(season.teams.map((team) => [team.id, team]))
  const pointsRulings = groupBy(
    season.rulings.filter((ruling) => ruling.type === 'points'),
    (ruling) => ruling.week,
  )
  return { season, weeks, teams, ledgers, scores, pointsRulings }
}

export function entryOf(books: Books, score: LeagueScore): Entry {
  const [week, ledger] = [books.weeks.get(score.week), books.ledgers.get(score.bowler ?? 0)]
  const average = week && ledger ? averageOn(ledger, nightOf(week, score.bowledOn), score.week, week.rules) : null
  return { score, average }
}

export const isBowling = (team: Team | undefined, week: number): team is Team =>
  team !== undefined && week < (team.withdrawnFrom ?? Number.POSITIVE_INFINITY)

export function termsOf(books: Books, fixture: Fixture): MatchTerms {
  const week = books.weeks.get(fixture.week)
  return {
    fixture,
    teams: fixture.teams.filter((id) => id !== null).filter((id) => isBowling(books.teams.get(id), fixture.week)),
    date: week?.date ?? null,
    rules: week?.rules ?? books.season.rules,
    rulings: books.pointsRulings.get(fixture.week) ?? [],
  }
}

export const entriesOf = (books: Books, { fixture, teams }: MatchTerms): Entry[] =>
  teams.flatMap((team) => books.scores.get(fixture.week)?.get(team) ?? []).map((score) => entryOf(books, score))

export function resultOf(books: Books, fixture: Fixture, asItStands = false): MatchResult {
  const terms = termsOf(books, fixture)
  return scoreMatch(terms, entriesOf(books, terms), asItStands && fixture.inPlay === true)
}

/** Every match up to a week, in order. */
export const resultsThrough = (books: Books, week: number, asItStands = false): MatchResult[] =>
  books.season.matches
    .filter((fixture) => fixture.week <= week)
    .sort((a, b) => a.week - b.week)
    .map((fixture) => resultOf(books, fixture, asItStands))

export const hasPoints = ({ sides }: MatchResult): boolean => sides.some((side) => pointsDecided(side) > 0)

/** The last week bowled, or 0. A pre-bowl moves it on only to the very next week, and only by deciding points. */
export function latestWeek(books: Books): number {
  const { season, weeks } = books
  const onTime = season.scores.filter(({ week, bowledOn }) => !bowledOn || bowledOn >= (weeks.get(week)?.date ?? ''))
  let latest = highestOf([...onTime.map(({ week }) => week), ...books.pointsRulings.keys()]) ?? 0
  for (const week of weeks.keys()) {
    if (week <= latest) continue
    if (!season.matches.some((match) => match.week === week && hasPoints(resultOf(books, match)))) break
    latest = week
  }
  return latest
}

export const weekAfter = (books: Books, week: number): BookedWeek | undefined =>
  [...books.weeks.values()].find(({ number }) => number > week)

/** Averages as of a week hold all that was bowled before the next league night. */
export const cutOffOf = (books: Books, week: number): string =>
  week >= latestWeek(books) ? END_OF_SEASON : (weekAfter(books, week)?.night ?? END_OF_SEASON)
