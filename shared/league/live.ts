import type { Party } from '../lane/state.ts'
import { averageOn } from './averages.ts'
import { type Books, entriesOf, nightOf, termsOf } from './books.ts'
import { linesInPlay, placeKey, scoreFromLanes } from './from-lanes.ts'
import { handicapFor } from './handicap.ts'
import { type MatchTerms, scoreMatch } from './match.ts'
import type { Average, MatchResult } from './result-schemas.ts'
import type { Fixture, LeagueScore, Rules } from './schemas.ts'
import { absentScoreOf, type Entry } from './team-game.ts'

/** The average that holds for a bowler who bowls a week's games on this day. */
export function averageFor(books: Books, bowler: number, weekNumber: number, day: string): Average | null {
  const [week, ledger] = [books.weeks.get(weekNumber), books.ledgers.get(bowler)]
  return week && ledger ? averageOn(ledger, nightOf(week, day), weekNumber, week.rules) : null
}

/** What a bowler's seat on the lane needs. One with no average has a vacancy's figures until they bowl a game. */
export const seatTerms = (average: Average | null, rules: Rules) => ({
  handicap: handicapFor(average?.value ?? rules.vacancyScore, rules.handicap),
  league: {
    absentScore: absentScoreOf(average, rules),
    vacancy: { score: rules.vacancyScore, handicap: handicapFor(rules.vacancyScore, rules.handicap) },
  },
})

/** A party in a match: the day that it bowls on, and the average of each of its bowlers and its bench. */
export interface TeamNight {
  day: string
  averages: Map<number, Average | null>
}

/** All that a match in play needs from the books. Ordinary balls leave it as it is. */
export interface MatchNight extends MatchTerms {
  /** What the books hold. */
  entries: Entry[]
  /** The places whose score is on paper, which stands whatever is bowled on the lanes. */
  onPaper: Set<string>
  parties: Map<number, TeamNight>
}

export function matchNight(books: Books, fixture: Fixture, paper: readonly LeagueScore[]): Omit<MatchNight, 'parties'> {
  const terms = termsOf(books, { ...fixture, inPlay: true })
  const own = paper.filter(({ week, team }) => week === fixture.week && terms.teams.includes(team ?? 0))
  return { ...terms, entries: entriesOf(books, terms), onPaper: new Set(own.map(placeKey)) }
}

function entriesOn(night: MatchNight, party: Party): Entry[] {
  const team = night.parties.get(party.id)
  const bowledOn = team?.day === night.date ? undefined : team?.day
  return linesInPlay(party)
    .map((line) => scoreFromLanes(line, night.fixture.week, bowledOn))
    .filter((score) => !night.onPaper.has(placeKey(score)))
    .map((score) => ({ score, average: team?.averages.get(score.bowler ?? 0) ?? null }))
}

/** The points as they stand, from the books and the games that are being bowled. */
export function liveMatch(night: MatchNight, parties: readonly Party[]): MatchResult {
  const entries = [...night.entries, ...parties.flatMap((party) => entriesOn(night, party))]
  return scoreMatch(night, [...new Map(entries.map((entry) => [placeKey(entry.score), entry])).values()], true)
}
