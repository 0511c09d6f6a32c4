import { type Calendar, dayBounds } from '../../../shared/floor/day.ts'
import type { FoundGame } from '../../../shared/history/schemas.ts'
import { MATCH_IDS_A_SEASON } from '../../../shared/league/edits/league.ts'
import { DAY } from '../../../shared/time.ts'
import { Prisma } from '../generated/client.ts'

const { sql, raw, empty } = Prisma

export interface GameFilter {
  /** As known today, after any merge. */
  bowler?: number | undefined
  from?: string | undefined
  to?: string | undefined
  lane?: number | undefined
  league?: number | undefined
}

/** A game from any source. `bowler` is as known today. */
export interface StoredGame extends Omit<FoundGame, 'league' | 'name' | 'remarks' | 'frames' | 'text'> {
  league: number | null
  outing: string
  kind: string
  style: string
  noTap: number | null
  bumpers: boolean
  /** Packed frames, or null for a bare total. */
  balls: string | null
  /** JSON, or null for the standard format. */
  format: string | null
  /** Another record of the same game counts in its place. */
  twin: boolean
}

type Field = keyof StoredGame

/** A table of games, as one filter reads it. Its rows are called `g`. */
export interface Source {
  table: Prisma.Sql
  where: Prisma.Sql
  /** Where the first page starts. A later page starts at its mark instead, since the index takes only one bound. */
  newest?: Prisma.Sql
  /** The columns that order it, newest last. */
  key: string[]
  /** Those of a `StoredGame`, each as an expression. */
  fields: Record<Field, Prisma.Sql>
}

const when = (value: unknown, clause: () => Prisma.Sql) => (value === undefined ? empty : sql`AND ${clause()}`)

/** The planner has no statistics, so each filter names the index that keeps it short. */
const through = (table: string, index: string) => raw(`${table} g INDEXED BY ${table}_${index}_idx`)

const sameAs = (bowler: Prisma.Sql) => sql`(SELECT id FROM Bowler WHERE id = ${bowler} OR mergedInto = ${bowler})`

const columns = <Name extends Field>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, raw(name)])) as Record<Name, Prisma.Sql>

const NULL = sql`NULL`
const OFF_THE_LANES = {
  party: NULL,
  time: NULL,
  style: sql`'standard'`,
  noTap: NULL,
  bumpers: sql`false`,
  format: NULL,
}
const TODAYS_ID = raw('(SELECT coalesce(mergedInto, id) FROM Bowler WHERE id = g.bowler)')
const SEASON = raw(String(MATCH_IDS_A_SEASON))

/** In a league's books a score on paper takes the place of the lanes' score, and a later party's that of an earlier. */
const REPLACED = sql`g.position IS NOT NULL AND (
  EXISTS (SELECT 1 FROM LeagueMatch m JOIN LeagueScore p ON p.league = m.league AND p.week = m.week
    WHERE m.id = g.matchId AND p.team = g.teamId AND p.game = g.game AND p.position = g.position AND p.kind <> 'pacer')
  OR EXISTS (SELECT 1 FROM Game later INDEXED BY Game_matchId_idx WHERE later.matchId = g.matchId
    AND later.party > g.party AND later.game = g.game AND later.teamId = g.teamId AND later.position = g.position))`

function lanes({ bowler, from, to, lane, league }: GameFilter, calendar: Calendar): Source {
  const season = (league ?? 0) * MATCH_IDS_A_SEASON
  return {
    table: through('Game', bowler ? 'bowler_time' : league ? 'matchId' : lane ? 'lane_time' : 'time'),
    where: sql`true ${when(bowler, () => sql`bowler = ${bowler}`)} ${when(lane, () => sql`lane = ${lane}`)}
      ${when(league, () => sql`matchId >= ${season} AND matchId < ${season + MATCH_IDS_A_SEASON}`)}
      ${from ? sql`AND time >= ${dayBounds(from, calendar).from}` : empty}`,
    newest: to ? sql`AND time < ${dayBounds(to, calendar).to}` : empty,
    key: ['time', 'party', 'game', 'line'],
    fields: {
      ...columns('party', 'game', 'lane', 'total', 'balls', 'status', 'style', 'noTap', 'bumpers', 'format', 'counts'),
      source: sql`'lanes'`,
      id: sql`party || '-' || game || '-' || line`,
      outing: sql`party || '-' || line`,
      title: sql`(SELECT title FROM Party WHERE id = g.party)`,
      league: sql`matchId / ${SEASON}`,
      date: NULL,
      time: sql`CAST(time AS INTEGER)`,
      bowler: sql`nullif(bowler, 0)`,
      kind: sql`iif(matchId IS NOT NULL AND position IS NULL AND line > 0, 'pacer', kind)`,
      twin: REPLACED,
    },
  }
}

/** Those with a date, and then those with none. */
function byDate({ table, where, fields }: Omit<Source, 'key'>, { bowler, from, to }: GameFilter): Source[] {
  const chosen = sql`${where} ${when(bowler, () => sql`bowler IN ${sameAs(sql`${bowler}`)}`)}`
  const dated = sql`${chosen} AND date >= ${from ?? ''}`
  const newest = when(to, () => sql`date <= ${to}`)
  const undated = from || to ? [] : [{ table, fields, where: sql`${chosen} AND date IS NULL`, key: ['id'] }]
  return [{ table, fields, where: dated, newest, key: ['date', 'id'] }, ...undated]
}

const PAPER_IS_SHOWN = raw('(SELECT NOT hidden FROM League WHERE id = league)')

const paper = ({ bowler, league }: GameFilter) => ({
  table: through('LeagueScore', bowler ? 'bowler_date' : league ? 'league_week_team' : 'date'),
  where: sql`bowler IS NOT NULL AND kind NOT IN ('absent', 'vacant') AND ${PAPER_IS_SHOWN}
    ${when(league, () => sql`league = ${league}`)}`,
  fields: {
    ...OFF_THE_LANES,
    ...columns('league', 'date', 'game', 'balls', 'kind'),
    source: sql`'paper'`,
    id: sql`printf('p%d-%d-%d-%d-%d-%d', league, week, team, game, position, bowler)`,
    outing: sql`printf('p%d-%d-%d-%d', league, week, team, bowler)`,
    title: sql`'Week ' || week`,
    lane: NULL,
    bowler: TODAYS_ID,
    total: sql`coalesce(pins, 0)`,
    status: sql`iif(unfinished, 'abandoned', 'finished')`,
    counts: sql`kind = 'bowled' AND NOT unfinished`,
    twin: sql`false`,
  },
})

/**
 * A file may hold games that are here already: the same bowler, day, game of the day and score. An import passes
 * over what earlier ones brought, so only a merge makes twins among them.
 */
function isHereAlready(calendar: Calendar): Prisma.Sql {
  // A day is taken to start as a winter's day does. A change of the clocks moves that by an hour, when nobody bowls.
  const start = sql`(unixepoch(g.date) * 1000 + ${dayBounds('2026-01-01', calendar).from - Date.parse('2026-01-01')})`
  return sql`g.date IS NOT NULL AND (
    EXISTS (SELECT 1 FROM Game o INDEXED BY Game_bowler_time_idx WHERE o.bowler = ${TODAYS_ID}
      AND o.time >= ${start} AND o.time < ${start} + ${DAY} AND o.game = g.game AND o.total = g.total)
    OR EXISTS (SELECT 1 FROM LeagueScore o INDEXED BY LeagueScore_bowler_date_idx WHERE o.bowler IN ${sameAs(TODAYS_ID)}
      AND o.date = g.date AND o.game = g.game AND o.pins = g.total AND o.kind = 'bowled' AND ${PAPER_IS_SHOWN})
    OR EXISTS (SELECT 1 FROM ImportedGame o INDEXED BY ImportedGame_bowler_date_idx WHERE o.bowler IN ${sameAs(TODAYS_ID)}
      AND o.date = g.date AND o.game = g.game AND o.total = g.total AND o.importId < g.importId
      AND o.bowler <> g.bowler AND (SELECT visible FROM Import WHERE id = o.importId)))`
}

const imported = ({ bowler, lane }: GameFilter, calendar: Calendar) => ({
  table: through('ImportedGame', bowler ? 'bowler_date' : lane ? 'lane_date' : 'date'),
  where: sql`(SELECT visible FROM Import WHERE id = importId) ${when(lane, () => sql`lane = ${lane}`)}`,
  fields: {
    ...OFF_THE_LANES,
    ...columns('date', 'lane', 'game', 'total', 'balls', 'kind'),
    source: sql`'import'`,
    id: sql`'i' || id`,
    outing: sql`printf('i%d-%d-%s', importId, bowler, date)`,
    title: sql`coalesce(label, '')`,
    league: NULL,
    bowler: TODAYS_ID,
    status: sql`iif(kind = 'unfinished', 'abandoned', 'finished')`,
    counts: sql`kind = 'bowled'`,
    twin: isHereAlready(calendar),
  },
})

/** Scores from paper have no lane, and imported games no league. */
export const sourcesFor = (filter: GameFilter, calendar: Calendar): Source[] => [
  lanes(filter, calendar),
  ...(filter.lane ? [] : byDate(paper(filter), filter)),
  ...(filter.league ? [] : byDate(imported(filter, calendar), filter)),
]
