import { fail, ok, type Result } from '../../result.ts'
import type { Edit, EditOf } from '../edit-schemas.ts'
import { paperOverLanes } from '../from-lanes.ts'
import { withPositionRounds } from '../position-round.ts'
import type { Fixture, LeagueScore, Season } from '../schemas.ts'

/** One season of a league as the desk keeps it. */
export interface KeptLeague {
  id: number
  name: string
  seasonName: string
  closed: boolean
  published: boolean
  /** What the desk has entered: the scores here are those on paper. */
  facts: Season
  onLanes: LeagueScore[]
  /** Of every bowler that the facts, the lanes or an edit can name. */
  names: Map<number, string>
}

interface EditFault {
  code: 'NOT_FOUND' | 'BAD_EDIT' | 'HAS_SCORES' | 'SEASON_CLOSED'
  message: string
}

export type Edited = Result<KeptLeague, EditFault>

export type Editors<Type extends Edit['type']> = { [Of in Type]: (league: KeptLeague, edit: EditOf<Of>) => Edited }

export const missing = (what: string): Edited => fail({ code: 'NOT_FOUND', message: `This league has no ${what}.` })

export const refuse = (message: string, code: EditFault['code'] = 'BAD_EDIT'): Edited => fail({ code, message })

export const withFacts = (league: KeptLeague, facts: Partial<Season>): Edited =>
  ok({ ...league, facts: { ...league.facts, ...facts } })

export const anyScore = ({ facts, onLanes }: KeptLeague, test: (score: LeagueScore) => boolean): boolean =>
  facts.scores.some(test) || onLanes.some(test)

export const teamName = ({ facts }: KeptLeague, id: number | null): string =>
  facts.teams.find((team) => team.id === id)?.name ?? 'a bye'

/** Paper and lanes together. Whoever has a score and is on no roster is a substitute. */
export function seasonOf({ facts, onLanes, names }: KeptLeague): Season {
  const scores = paperOverLanes(facts.scores, onLanes)
  const unlisted = new Set(scores.map((score) => score.bowler))
  for (const { id } of facts.bowlers) unlisted.delete(id)
  const substitutes = [...unlisted]
    .filter((id) => id !== null)
    .map((id) => ({ id, name: names.get(id) ?? '', team: null }))
  return withPositionRounds({ ...facts, bowlers: [...facts.bowlers, ...substitutes], scores })
}

/** Each season has a block of match ids, so the id that a lane holds names the season too. */
export const MATCH_IDS_A_SEASON = 100_000

export const leagueOfMatch = (match: number): number => Math.floor(match / MATCH_IDS_A_SEASON)

/** Matches of a season, with the lowest free id for each that has none. */
export function numberMatches(league: number, matches: readonly (Omit<Fixture, 'id'> & { id?: number })[]): Fixture[] {
  const taken = new Set(matches.map(({ id }) => id))
  let last = league * MATCH_IDS_A_SEASON
  function free(): number {
    do last++
    while (taken.has(last))
    return last
  }
  return matches.map((match) => ({ ...match, id: match.id ?? free() }))
}
