import { ok } from '../result.ts'
import { entryOf, openBooks, resultsThrough } from './books.ts'
import { type Edited, type KeptLeague, refuse, seasonOf } from './edits/league.ts'
import { paperOverLanes } from './from-lanes.ts'
import { followMerges } from './merges.ts'
import type { AverageRuling, LeagueScore } from './schemas.ts'

const REASON = 'As it was before two records were merged'

const booksOf = (league: KeptLeague) => openBooks(seasonOf(league))

/** Each team's week in a line: its points and its pins with handicap. */
const resultsOf = (league: KeptLeague) =>
  resultsThrough(booksOf(league), Number.POSITIVE_INFINITY).flatMap(({ week, sides }) =>
    sides.map(({ team, won, lost, series }) => ({ week, figures: [team, won, lost, series.total].join() })),
  )

/**
 * Merging two bowlers of one season joins their averages, and so would change past handicaps. This adds a ruling for
 * each night that would differ. Withdrawing those lets the joined average flow through, like any correction.
 */
export function keepResults(league: KeptLeague, from: number, into: number): Edited {
  const today = (id: number) => ({ id: id === from ? into : id, name: league.names.get(id) ?? '' })
  const merged = (it: KeptLeague) => followMerges(it, new Map([...league.names.keys()].map((id) => [id, today(id)])))
  const [apart, joined] = [booksOf(league), booksOf(merged(league))]
  const rulings = new Map<string, AverageRuling>()
  const vacancies: LeagueScore[] = []
  for (const score of apart.season.scores) {
    const { week, bowler } = score
    if (bowler !== from && bowler !== into) continue
    const average = entryOf(apart, score).average?.value
    if (average === entryOf(joined, { ...score, bowler: into }).average?.value) continue
    if (average !== undefined)
      rulings.set(`${week} ${bowler}`, { type: 'average', week, lastWeek: week, bowler, average, reason: REASON })
    else if (score.kind === 'absent' && score.pins === null) vacancies.push({ ...score, kind: 'vacant', bowler: null })
  }
  const { facts } = league
  const scores = paperOverLanes(vacancies, facts.scores)
  const isSame = rulings.size === 0 && vacancies.length === 0
  const kept = isSame
    ? league
    : { ...league, facts: { ...facts, scores, rulings: [...facts.rulings, ...rulings.values()] } }
  const after = resultsOf(merged(kept))
  const changed = resultsOf(league).find(({ figures }, index) => figures !== after[index]?.figures)
  if (!changed) return ok(kept)
  const where = `week ${changed.week} of ${league.name}, ${league.seasonName}`
  return refuse(`Merging them would change a result in ${where}. Correct who bowled that week first.`)
}
