import { businessDay } from '../../shared/floor/day.ts'
import { gameOf, lineOf } from '../../shared/lane/game.ts'
import { frontier } from '../../shared/lane/line.ts'
import { SEASON_CLOSED } from '../../shared/league/edits/apply.ts'
import { leagueOfMatch } from '../../shared/league/edits/league.ts'
import { SERVER } from '../access/caller.ts'
import type { PartyChange } from '../lanes/saved.ts'
import type { Services } from '../services.ts'
import { completeChange } from '../store/leagues/changes.ts'
import { matchWeek } from '../store/leagues/on-lanes.ts'
import { traceCorrection } from './corrections.ts'

/** A ball reaches the books only when it finishes its bowler's game. */
function reachesTheBooks({ party, event: { fact } }: PartyChange): boolean {
  if (fact.type !== 'rolled') return true
  const game = gameOf(party, fact.game)
  const line = game && lineOf(game, fact.bowler)
  return game !== party.current || !line || !frontier(line)
}

/** Freezes closed seasons on the lanes too, and works out what a ball corrected after its team left has moved. */
export function followTheLanes(services: Services, onScores: () => void): void {
  const { lanes, jobs, database, house, leagues } = services

  lanes.guard(({ fact }, _caller, party) => {
    const match = fact.type === 'opened' ? fact.match : party?.match
    if (!match || !leagues.closed.has(leagueOfMatch(match.id))) return undefined
    return { code: 'SEASON_CLOSED', message: SEASON_CLOSED }
  })

  /** A position round freezes once bowling starts, which a pre-bowl does not. */
  async function freeze(match: number, time: number): Promise<void> {
    const found = await database.read((db) => matchWeek(db, match))
    if (!found?.isUnpaired || businessDay(time, house.settings()) < (found.date ?? '')) return
    await leagues.edit(SERVER, { league: leagueOfMatch(match), edits: [{ type: 'pair', week: found.week }] })
  }

  async function record(match: number, { party, event }: PartyChange): Promise<void> {
    if (!(await database.read((db) => matchWeek(db, match)))) return
    const league = leagueOfMatch(match)
    const untraced = { party: party.id, command: event.command }
    const recorded = await jobs.run(traceCorrection, { league, ...untraced })
    await database.write((db) => completeChange(db, league, untraced, recorded))
    onScores()
  }

  lanes.onParty((change) => {
    const { party, event } = change
    const match = party.match?.id
    if (match === undefined) return undefined
    if (event.lane === null) {
      leagues.changed(leagueOfMatch(match))
      return leagues.inTurn(() => record(match, change))
    }
    if (reachesTheBooks(change)) onScores()
    return event.fact.type === 'opened' ? freeze(match, event.time) : undefined
  })
}
