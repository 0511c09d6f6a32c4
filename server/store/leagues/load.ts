import { replay } from '../../../shared/lane/evolve.ts'
import type { KeptLeague } from '../../../shared/league/edits/league.ts'
import { type LaneLine, linesInPlay, scoreFromLanes } from '../../../shared/league/from-lanes.ts'
import { bowlersNamedIn, followMerges } from '../../../shared/league/merges.ts'
import type { LeagueScore, Season } from '../../../shared/league/schemas.ts'
import { groupBy } from '../../../shared/lists.ts'
import { daysAsTheyWere } from '../../alley/house.ts'
import type { Db } from '../connection.ts'
import { partyLogs } from '../log.ts'
import { bowlersById } from '../names.ts'
import { type LeagueHead, leagueHead } from './heads.ts'
import { type MatchParty, matchLines, matchParties } from './on-lanes.ts'
import { readMatches, readMembers, readScores, type StoredFacts } from './rows.ts'

export type LoadedLeague = KeptLeague & { head: LeagueHead }

interface LoadOptions {
  /** Add the games in play, as they stand. */
  live?: boolean
  /** Take these lines for these parties, in place of what history holds. */
  instead?: Map<number, LaneLine[]>
}

async function linesByParty(db: Db, id: number, open: number[], { live, instead }: LoadOptions) {
  const lines: Map<number, LaneLine[]> = groupBy(await matchLines(db, id), (line) => line.party)
  for (const [party, log] of await partyLogs(db, live ? open : [])) {
    const state = replay(log)
    if (!state) continue
    const current = linesInPlay(state)
    lines.set(party, [...(lines.get(party) ?? []).filter(({ game }) => game !== current[0]?.game), ...current])
  }
  return new Map([...lines, ...(instead ?? [])])
}

/** A match bowled on another day than its week's is a pre-bowl or a make-up. */
function laneScores(
  facts: Pick<Season, 'matches' | 'weeks'>,
  parties: MatchParty[],
  lines: Map<number, LaneLine[]>,
  dayOf: (time: number) => string,
) {
  const weekOf = new Map(facts.matches.map(({ id, week }) => [id, week]))
  const dateOf = new Map(facts.weeks.map(({ number, date }) => [number, date]))
  return parties.flatMap(({ id, match, openedAt }): LeagueScore[] => {
    const week = weekOf.get(match)
    if (week === undefined) return []
    const day = dayOf(openedAt)
    const own = (lines.get(id) ?? []).filter(({ line }) => line > 0)
    return own.map((line) => scoreFromLanes(line, week, day === dateOf.get(week) ? undefined : day))
  })
}

/** A season's facts and its games on the lanes, under today's names. It reads a whole season, so it runs in a job. */
export async function loadLeague(db: Db, id: number, options: LoadOptions = {}): Promise<LoadedLeague> {
  const head = await leagueHead(db, id)
  const row = await db.league.findUniqueOrThrow({ where: { id }, select: { facts: true } })
  const stored = { ...(JSON.parse(row.facts) as StoredFacts), matches: await readMatches(db, id) }
  const parties = await matchParties(db, id)
  const open = parties.filter(({ closedAt }) => closedAt === null)
  const inPlay = new Set(open.map(({ match }) => match))
  const lines = await linesByParty(
    db,
    id,
    open.map((party) => party.id),
    options,
  )
  const asEntered: LoadedLeague = {
    id,
    head,
    name: head.name,
    seasonName: head.season,
    closed: head.closed,
    published: head.published,
    facts: {
      ...stored,
      matches: stored.matches.map((match) => (inPlay.has(match.id) ? { ...match, inPlay: true } : match)),
      bowlers: (await readMembers(db, id)).map((member) => ({ ...member, name: '' })),
      scores: await readScores(db, id),
    },
    onLanes: laneScores(stored, parties, lines, await daysAsTheyWere(db)),
    names: new Map(),
  }
  return followMerges(asEntered, await bowlersById(db, bowlersNamedIn(asEntered)))
}
