import type { Recorded } from '../../../shared/league/edits/record.ts'
import type { Db } from '../connection.ts'
import { leaguesOfBowler } from './on-lanes.ts'
import type { StoredFacts } from './rows.ts'

const NAMED = { id: true, name: true, season: true, facts: true } as const

/** People type names too: into a league's own, a singles league's teams, a ruling or a reason. `without` takes this name out of a text. */
export async function forgetInLeagues(db: Db, bowler: number, name: string, without: (text: string) => string) {
  const ids = await leaguesOfBowler(db, bowler)
  for (const row of await db.league.findMany({ where: { id: { in: ids } }, select: NAMED })) {
    const stored: StoredFacts = JSON.parse(row.facts)
    for (const team of stored.teams) team.name = without(team.name)
    for (const ruling of stored.rulings) ruling.reason = without(ruling.reason)
    const reworded = { name: without(row.name), season: without(row.season), facts: JSON.stringify(stored) }
    if (reworded.name !== row.name || reworded.season !== row.season || reworded.facts !== row.facts)
      await db.league.updateMany({ where: { id: row.id }, data: { ...reworded, revision: { increment: 1 } } })
  }
  const OR = [{ reason: { contains: name } }, { outcome: { contains: JSON.stringify(name).slice(1, -1) } }]
  for (const { id, reason, outcome } of await db.leagueChange.findMany({ where: { league: { in: ids }, OR } })) {
    const recorded: Recorded = JSON.parse(outcome)
    recorded.phrases = recorded.phrases.map((phrase) => phrase.map((it) => (typeof it === 'string' ? without(it) : it)))
    for (const effect of recorded.effects) effect.name = without(effect.name)
    await db.leagueChange.updateMany({
      where: { id },
      data: { reason: without(reason), outcome: JSON.stringify(recorded) },
    })
  }
}
