import type { Night, NightMatch, NightTeam } from '../api/night.ts'
import type { Party } from '../lane/state.ts'
import { type Books, resultOf } from '../league/books.ts'
import { isUnpaired } from '../league/position-round.ts'
import type { MatchResult, Side } from '../league/result-schemas.ts'
import type { Fixture, LeagueScore, Rules } from '../league/schemas.ts'
import { upTo } from '../lists.ts'
import { lineupOf, openPlaces } from './lineup.ts'
import { hasBegun, hasFinished } from './progress.ts'

/** A match before it is given lanes. */
export type MatchOnCard = Omit<NightMatch, 'trouble' | 'offer'>

export type OnLanes = Pick<Party, 'id' | 'lane' | 'match' | 'practice'>

/** What a week's card is drawn up from. */
interface WeekInBooks {
  books: Books
  week: number
  rules: Rules
  paper: readonly LeagueScore[]
  open: readonly OnLanes[]
  /** Oldest first. */
  closed: readonly Party[]
}

function teamOf({ books, week, rules, paper, open, closed }: WeekInBooks, match: MatchResult, side: Side): NightTeam {
  const id = side.team
  const isOwn = (party: OnLanes) => party.match?.id === match.id && party.match.team === id
  const onPaper = paper.filter((score) => score.week === week && score.team === id)
  const roster = books.season.bowlers.filter(({ team }) => team === id).map((member) => member.id)
  const lineup = lineupOf({ scores: books.scores.get(week)?.get(id) ?? [], paper: onPaper, roster }, rules)
  const toBowl = openPlaces(lineup)
  // In a final match, a place with no score is a vacancy, unless the team's other scores are only pre-bowls.
  const date = books.weeks.get(week)?.date ?? ''
  const wasShort = onPaper.some(({ bowledOn = date }) => bowledOn >= date) || toBowl.every(({ bowler }) => !bowler)
  const party = open.find(isOwn)
  const due = !party && !side.ruling && toBowl.length > 0 && !(match.status === 'final' && wasShort)
  const last = closed.filter(isOwn).findLast(hasBegun)
  const places = last?.match?.places ?? upTo(rules.teamSize)
  const isCutShort = last && !hasFinished(last) && toBowl.every(({ position }) => places.includes(position))
  return {
    id,
    name: books.teams.get(id)?.name ?? '',
    won: side.won,
    lineup,
    due,
    party: party ? { id: party.id, lane: party.lane, practice: party.practice } : null,
    resumes: due && isCutShort ? last.id : null,
  }
}

/** A week's matches in the order of their lanes, with who has still to bowl. */
export const cardOf = (facts: WeekInBooks): MatchOnCard[] =>
  facts.books.season.matches
    .filter((fixture) => fixture.week === facts.week && !isUnpaired(fixture))
    .map((fixture) => {
      const result = resultOf(facts.books, fixture)
      const teams = result.sides.map((side) => teamOf(facts, result, side))
      // Pre-bowls must not bring a postponed match back into its night.
      const isPutOff = fixture.postponed && result.status !== 'final'
      return { id: fixture.id, lane: fixture.lane, status: isPutOff ? 'postponed' : result.status, teams } as const
    })
    .filter(({ teams }) => teams.length > 0)
    .sort((a, b) => (a.lane ?? 0) - (b.lane ?? 0))

export function calendarOf(books: Books): Night['weeks'] {
  const putOff = books.season.matches.filter((match) => match.postponed && resultOf(books, match).status !== 'final')
  const inPlay = books.season.matches.filter((match) => match.inPlay)
  const count = (matches: Fixture[], week: number) => matches.filter((match) => match.week === week).length
  return books.season.weeks
    .map((week) => ({ ...week, postponed: count(putOff, week.number), inPlay: count(inPlay, week.number) > 0 }))
    .sort((a, b) => a.number - b.number)
}

/** Today's week, else the one on the lanes, else the next to be bowled, else the last. */
export function weekAtHand(books: Books, today: string): number | undefined {
  const weeks = [...books.weeks.values()]
  const isAhead = (fixture: Fixture) => resultOf(books, fixture).status === 'scheduled'
  const hasMatchAhead = (number: number) => books.season.matches.some((it) => it.week === number && isAhead(it))
  return (
    weeks.find(({ date }) => date === today)?.number ??
    books.season.matches.find(({ inPlay }) => inPlay)?.week ??
    (weeks.find(({ number, date }) => (date ? date > today : hasMatchAhead(number))) ?? weeks.at(-1))?.number
  )
}
