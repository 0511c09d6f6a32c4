import { averageOn, countsInAverage, type Ledger, tallyOf } from './averages.ts'
import { type Books, nightOf } from './books.ts'
import { setsOf } from './bowler-standings.ts'
import { handicapFor } from './handicap.ts'
import type { BowlerNight } from './result-schemas.ts'

/** A bowler's nights before `cutOff` in the order bowled, each with the average and handicap that held. */
export function recordOf(books: Books, ledger: Ledger, cutOff: string): BowlerNight[] {
  let toDate = tallyOf([], ledger.member.carried)
  return setsOf(ledger, cutOff).flatMap((set) => {
    const [first] = set
    const week = books.weeks.get(first?.week ?? 0)
    if (!first || !week) return []
    const average = averageOn(ledger, nightOf(week, first.bowledOn), week.number, week.rules)
    toDate = tallyOf(set, toDate)
    return {
      week: week.number,
      date: first.bowledOn ?? week.date,
      team: first.team,
      average,
      handicap: average && handicapFor(average.value, week.rules.handicap),
      games: set.map((score) => ({
        game: score.game,
        kind: score.kind,
        pins: score.pins,
        counts: countsInAverage(score),
      })),
      pinsToDate: toDate.pins,
      gamesToDate: toDate.games,
    }
  })
}
