import { gameOf, lineOf } from '../../shared/lane/game.ts'
import { frontier } from '../../shared/lane/line.ts'
import { SEASON_CLOSED } from '../../shared/league/edits/apply.ts'
import { leagueOfMatch } from '../../shared/league/edits/league.ts'
import type { PartyChange } from '../lanes/saved.ts'
import type { Services } from '../services.ts'
import { addChange } from '../store/leagues/changes.ts'
import { traceCorrection } from './corrections.ts'
import { leaguesOf } from './leagues.ts'

/** A ball reaches the books only when it finishes its bowler's game. */
function reachesTheBooks({ party, event: { fact } }: PartyChange): boolean {
  if (fact.type !== 'rolled') return true
  const game = gameOf(party, fact.game)
  const line = game && lineOf(game, fact.bowler)
  return game !== party.current || !line || !frontier(line)
}

/** Freezes closed seasons on the lanes too, and records each ball that is corrected after its team has left. */
export function followTheLanes(services: Services, onScores: () => void): void {
  const { lanes, jobs, database } = services
  const leagues = leaguesOf(services)

  lanes.guard(({ fact }, _caller, party) => {
    const match = fact.type === 'opened' ? fact.match : party?.match
    if (!match || !leagues.closed.has(leagueOfMatch(match.id))) return undefined
    return { code: 'SEASON_CLOSED', message: SEASON_CLOSED }
  })

  async function record(league: number, { party, event }: PartyChange): Promise<void> {
    const { by, recorded } = await jobs.run(traceCorrection, { league, party: party.id, command: event.command })
    if (recorded.phrases.length === 0)
      recorded.phrases.push([`A ball was corrected for ${party.title}; no score changed`])
    await database.write((db) => addChange(db, league, { by, reason: 'A ball was corrected' }, recorded))
    onScores()
  }

  lanes.onParty((change) => {
    const { party, event } = change
    if (!party.match) return undefined
    if (event.lane !== null) return reachesTheBooks(change) && onScores()
    const league = leagueOfMatch(party.match.id)
    leagues.changed(league)
    return leagues.inTurn(() => record(league, change))
  })
}
