import { useQueries } from '@tanstack/react-query'
import { getLeagueBowler, type Recap } from '../../../shared/api/league-reports.ts'
import { booksTopic } from '../../../shared/api/leagues.ts'
import { figure } from '../../../shared/counts.ts'
import { type Entry, teamGame } from '../../../shared/league/team-game.ts'
import { restsOnAverage, unsavedEntries } from '../../../shared/league/unsaved.ts'
import { sumOf } from '../../../shared/lists.ts'
import { call } from '../../live/call.ts'
import { useTopic } from '../../live/hooks.ts'
import { useLeague } from '../league-context.ts'
import { type PaperLine, readLines } from './lines.ts'

/** A grid's scratch totals as the books will count them. One that needs an average is blank until that is known. */
export function useTotals({ week, rules }: Recap, team: number, lines: readonly PaperLine[]) {
  const league = useLeague()
  const version = useTopic(booksTopic)?.changes
  const byLine = lines.map((line) => readLines([line], rules).scores.map((it) => ({ ...it, week: week.number, team })))
  const scores = byLine.flat()
  const records = useQueries({
    queries: [...new Set(scores.filter(restsOnAverage).flatMap(({ bowler }) => bowler ?? []))].map((bowler) => ({
      queryKey: ['nights', league.id, bowler, version],
      queryFn: async () => [bowler, (await call(getLeagueBowler, { league: league.id, bowler })).nights] as const,
    })),
  })
  const nights = new Map(records.flatMap(({ data }) => (data ? [data] : [])))
  const entries = unsavedEntries(league, nights, scores)
  const forTeam = entries.filter(({ score }) => score.kind !== 'pacer')

  const isKnown = ({ score }: Entry) => score.bowler === null || nights.has(score.bowler) || !restsOnAverage(score)
  const pinsOf = ({ score, average }: Entry) =>
    teamGame(score.game, [{ average, score: { ...score, position: 1 } }], rules, true).places[0]?.scratch ?? 0
  const sum = (of: Entry[]) => (of.length > 0 && of.every(isKnown) ? figure(sumOf(of, pinsOf)) : '')
  const inGame = (game: number) => forTeam.filter(({ score }) => score.game === game)
  const isForfeit = (game: number) => teamGame(game, inGame(game), rules, true).state === 'forfeit'
  return {
    ofLine: (index: number) => sum(entries.filter(({ score }) => byLine[index]?.some((own) => own === score))),
    ofGame: (game: number) => (isForfeit(game) ? 'Forfeit' : sum(inGame(game))),
    series: sum(forTeam.filter(({ score }) => !isForfeit(score.game))),
  }
}
