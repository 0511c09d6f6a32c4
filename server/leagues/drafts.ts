import { isDeepStrictEqual } from 'node:util'
import type { InputOf } from '../../shared/api/endpoint.ts'
import type { createLeague, rollOverLeague } from '../../shared/api/leagues.ts'
import type { Edit, Plan } from '../../shared/league/edit-schemas.ts'
import { applyEdits, bowlerMentions, isForDeskAlone, recruitsOf } from '../../shared/league/edits/apply.ts'
import { type KeptLeague, seasonOf } from '../../shared/league/edits/league.ts'
import { outcomeOf, recordChange } from '../../shared/league/edits/record.ts'
import { emptySeason, rollOver, seasonNameOf } from '../../shared/league/roll-over.ts'
import { amend, DEFAULT_RULES, PRESETS } from '../../shared/league/rules.ts'
import type { Season } from '../../shared/league/schemas.ts'
import { notAllowed, Refused } from '../refused.ts'
import type { Db } from '../store/connection.ts'
import { job } from '../store/job.ts'
import { loadLeague } from '../store/leagues/load.ts'
import { revisionOf } from '../store/leagues/save.ts'
import { bowlersById } from '../store/names.ts'
import { checkKeeper, type Reader } from './rights.ts'

const STATUS = { NOT_FOUND: 404, BAD_EDIT: 422, HAS_SCORES: 409, SEASON_CLOSED: 409 }

export const STALE = new Refused(409, 'STALE', 'The books have changed since this page read them. Look again first.')

/**
 * Makes edits, whose bowlers go under today's ids, and new ones under ids below 0. Only the desk can bring in a
 * bowler on file: a secretary who could would read the directory by trying ids.
 */
async function edited(db: Db, league: KeptLeague, edits: Edit[], { role }: Reader): Promise<KeptLeague> {
  const [recruits, mentions] = [edits.flatMap(recruitsOf), edits.flatMap(bowlerMentions)]
  const asked = [...recruits.flatMap(({ id }) => id ?? []), ...mentions.flatMap(({ bowler }) => bowler ?? [])]
  const known = await bowlersById(db, [...new Set(asked)])
  const names = new Map(league.names)
  if (role === 'desk') for (const { id, name } of known.values()) names.set(id, name)
  const idOf = (id: number) => known.get(id)?.id ?? id
  for (const mention of mentions) mention.bowler &&= idOf(mention.bowler)
  let lastNew = 0
  for (const recruit of recruits) {
    recruit.id = recruit.id === undefined ? --lastNew : idOf(recruit.id)
    if (recruit.id < 0) names.set(recruit.id, recruit.name ?? '')
  }
  const result = applyEdits({ ...league, names }, edits)
  if (!result.ok) throw new Refused(STATUS[result.error.code], result.error.code, result.error.message)
  return result.value
}

export interface EditOrder {
  league: number
  edits: Edit[]
  revision?: number | undefined
}

export const draftEdits = job(import.meta.url, 'draftEdits', async (db, order: EditOrder & { reader: Reader }) => {
  const { reader, edits } = order
  const before = await loadLeague(db, order.league)
  checkKeeper(reader, before.head)
  if (reader.role !== 'desk' && edits.some(isForDeskAlone))
    throw notAllowed(reader.role, 'Only the desk can publish, close or reopen a season.')
  if ((order.revision ?? before.head.revision) !== before.head.revision) throw STALE
  const after = await edited(db, before, edits, reader)
  const recorded = recordChange(before, after)
  const isChanged = recorded.phrases.length > 0 || !isDeepStrictEqual(before.facts, after.facts)
  return {
    isChanged,
    outcome: outcomeOf(recorded, after.names),
    revision: await revisionOf(db, before, after, recorded),
  }
})

async function newSeason(db: Db, name: string, season: string | undefined, facts: Season, edits: Edit[]) {
  const names = new Map(facts.bowlers.map((bowler) => [bowler.id, bowler.name]))
  const empty = { id: 0, name, seasonName: '', closed: false, published: false, facts, onLanes: [], names }
  const drawn = (await edited(db, empty, edits, { role: 'desk', league: null })).facts
  const dates = drawn.weeks.flatMap(({ date }) => date ?? [])
  return { name, seasonName: season ?? seasonNameOf(dates[0] ?? new Date().toISOString(), dates.at(-1)), facts: drawn }
}

const scheduleBy = (plan: Plan | undefined): Edit[] => (plan ? [{ type: 'schedule', plan }] : [])

export const draftLeague = job(import.meta.url, 'draftLeague', (db, input: InputOf<typeof createLeague>) => {
  const rules = amend({ ...DEFAULT_RULES, points: PRESETS[input.preset] }, input.rules)
  return newSeason(db, input.name, input.season, emptySeason(rules), [
    ...input.teams.map(({ bowlers, ...team }): Edit => ({ type: 'team', team, bowlers })),
    { type: 'roster', team: null, bowlers: input.substitutes },
    ...scheduleBy(input.plan),
  ])
})

export const draftNextSeason = job(
  import.meta.url,
  'draftNextSeason',
  async (db, { league, season, plan }: InputOf<typeof rollOverLeague>) => {
    const last = await loadLeague(db, league)
    return { ...(await newSeason(db, last.name, season, rollOver(seasonOf(last)), scheduleBy(plan))), previous: league }
  },
)
