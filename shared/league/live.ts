import { gamesOf, isBegun } from '../lane/game.ts'
import { isComplete } from '../lane/line.ts'
import type { Party } from '../lane/state.ts'
import { type GameSummary, summarise } from '../lane/summary.ts'
import { averageBefore, nightAverage } from './averages.ts'
import { type Books, entryOf, nightOf, termsOf } from './books.ts'
import { placeKey } from './from-lanes.ts'
import { handicapFor } from './handicap.ts'
import { type MatchTerms, scoreMatch } from './match.ts'
import type { Average, MatchResult } from './result-schemas.ts'
import type { Fixture, LeagueScore, Rules } from './schemas.ts'
import { absentScoreOf, type Entry } from './team-game.ts'

/** All that a match in play needs from the books: small, and fixed for the night. */
export interface MatchNight extends MatchTerms {
  /** From before the night, for each bowler of the league who has one. */
  averages: Record<number, Average>
  /** Scores on paper, such as pre-bowls. They take the place of the lanes' scores. */
  paper: Entry[]
}

export function matchNight(books: Books, fixture: Fixture, paper: readonly LeagueScore[], date?: string): MatchNight {
  const terms = termsOf(books, { ...fixture, inPlay: true })
  const week = books.weeks.get(fixture.week)
  const averages: Record<number, Average> = {}
  for (const [id, ledger] of books.ledgers) {
    const average = week && averageBefore(ledger, nightOf(week, date), fixture.week, terms.rules)
    if (average) averages[id] = average
  }
  const own = paper.filter((score) => score.week === fixture.week && terms.teams.includes(score.team ?? 0))
  return { ...terms, averages, paper: own.map((score) => entryOf(books, score)) }
}

/** What a bowler's seat on the lane needs. One with no average has a vacancy's figures until they bowl a game. */
export const seatTerms = (average: Average | null, rules: Rules) => ({
  handicap: handicapFor(average?.value ?? rules.vacancyScore, rules.handicap),
  league: {
    absentScore: absentScoreOf(average, rules),
    vacancy: { score: rules.vacancyScore, handicap: handicapFor(rules.vacancyScore, rules.handicap) },
  },
})

/** The points as they stand, given every line of the games begun, finished or not. */
export function liveMatch(night: MatchNight, onLanes: readonly LeagueScore[]): MatchResult {
  const taken = new Set(night.paper.map(({ score }) => placeKey(score)))
  const scores = onLanes.filter((score) => score.game <= night.rules.gamesPerNight && !taken.has(placeKey(score)))
  const averageFor = (bowler: number) =>
    night.averages[bowler] ?? nightAverage(scores.filter((score) => score.bowler === bowler))
  const entries = scores.map((score) => ({ score, average: score.bowler === null ? null : averageFor(score.bowler) }))
  return scoreMatch(night, [...night.paper, ...entries], true)
}

/** Every line of the games that a party has begun, finished or not. */
export const linesInPlay = (party: Party): GameSummary[] =>
  gamesOf(party)
    .filter((game) => isBegun(game) || game.lines.every(isComplete))
    .flatMap((game) => game.lines.map((line) => summarise(party, game, line)))
