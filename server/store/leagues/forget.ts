import type { Recorded } from '../../../shared/league/edits/record.ts'
import type { Db } from '../connection.ts'
import { type Rewording, rewordingsOf } from '../rewording.ts'
import { leaguesOfBowler } from './on-lanes.ts'
import type { StoredFacts } from './rows.ts'

/** People type names too: into a league's own, a singles league's teams, a ruling or a reason. `without` takes this name out of a text. */
export async function mentionsInLeagues(
  db: Db,
  bowler: number,
  without: (text: string) => string,
): Promise<Rewording[]> {
  function inFacts(facts: string): string {
    const stored: StoredFacts = JSON.parse(facts)
    for (const team of stored.teams) team.name = without(team.name)
    for (const ruling of stored.rulings) ruling.reason = without(ruling.reason)
    return JSON.stringify(stored)
  }
  function inOutcome(outcome: string): string {
    const recorded: Recorded = JSON.parse(outcome)
    recorded.phrases = recorded.phrases.map((phrase) => phrase.map((it) => (typeof it === 'string' ? without(it) : it)))
    for (const effect of recorded.effects) effect.name = without(effect.name)
    return JSON.stringify(recorded)
  }
  const ids = await leaguesOfBowler(db, bowler)
  const leagues = await db.league.findMany({ where: { id: { in: ids } } })
  const changes = await db.leagueChange.findMany({ where: { league: { in: ids } } })
  return [
    ...rewordingsOf('League', 'name', leagues, without),
    ...rewordingsOf('League', 'season', leagues, without),
    ...rewordingsOf('League', 'facts', leagues, inFacts),
    ...rewordingsOf('LeagueChange', 'by', changes, without),
    ...rewordingsOf('LeagueChange', 'reason', changes, without),
    ...rewordingsOf('LeagueChange', 'outcome', changes, inOutcome),
  ]
}
