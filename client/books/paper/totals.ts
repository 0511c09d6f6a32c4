import type { ReplyOf } from '../../../shared/api/endpoint.ts'
import type { getRecap } from '../../../shared/api/league-reports.ts'
import { teamGame } from '../../../shared/league/team-game.ts'
import type { PaperScore } from './lines.ts'

export type Recap = ReplyOf<typeof getRecap>

/** The scratch pins that a typed score counts, so that the grid's totals can be held against the paper's. */
export function countedIn({ week, rules, averages }: Recap, score: PaperScore): number {
  const average = averages.find(({ bowler }) => bowler === score.bowler)?.average ?? null
  const entry = { average, score: { ...score, week: week.number, team: null, position: 1 } }
  return teamGame(score.game, [entry], rules, true).places[0]?.scratch ?? 0
}
