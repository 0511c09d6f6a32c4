import { MATCH_IDS_A_SEASON } from '../../../shared/league/edits/league.ts'
import type { LaneLine } from '../../../shared/league/from-lanes.ts'
import { type Db, jsonOf } from '../connection.ts'
import { Prisma } from '../generated/client.ts'

const ofLeague = (league: number) =>
  Prisma.sql`matchId >= ${league * MATCH_IDS_A_SEASON} AND matchId < ${(league + 1) * MATCH_IDS_A_SEASON}`

export interface MatchParty {
  id: number
  match: number
  openedAt: number
  closedAt: number | null
}

/** The parties that have bowled a season's matches, oldest first. */
export const matchParties = (db: Db, league: number) =>
  jsonOf<MatchParty[]>(db.$queryRaw`
    SELECT json_group_array(json_object('id', id, 'match', matchId, 'openedAt', openedAt, 'closedAt', closedAt) ORDER BY id) AS json
    FROM Party WHERE ${ofLeague(league)}`)

export const matchLines = (db: Db, league: number) =>
  jsonOf<(LaneLine & { party: number })[]>(db.$queryRaw`
    SELECT json_group_array(json_object(
      'party', party, 'game', game, 'line', line, 'pins', pins, 'framesMissed', framesMissed,
      'teamId', teamId, 'position', position, 'kind', kind, 'status', status)) AS json
    FROM Game WHERE ${ofLeague(league)}`)

/** Changes whenever a party of the season opens, closes or reopens. */
export const lanesStamp = (db: Db, league: number) =>
  jsonOf<string>(db.$queryRaw`
    SELECT json_quote(count(*) || ' ' || total(closedAt)) AS json FROM Party WHERE ${ofLeague(league)}`)

/** The seasons in which a bowler, or anyone merged into them, is on a roster or has a score. */
export const leaguesOfBowler = (db: Db, bowler: number) =>
  jsonOf<number[]>(db.$queryRaw`
    WITH ids AS (SELECT id FROM Bowler WHERE id = ${bowler} OR mergedInto = ${bowler})
    SELECT json_group_array(id) AS json FROM League WHERE NOT hidden AND id IN (
      SELECT league FROM LeagueMember WHERE bowler IN ids
      UNION SELECT league FROM LeagueScore WHERE bowler IN ids
      UNION SELECT CAST(matchId / ${MATCH_IDS_A_SEASON} AS INTEGER) FROM Game WHERE bowler IN ids)`)

/** On paper, on the lanes, or about to be. */
export const hasScores = (db: Db, league: number) =>
  jsonOf<0 | 1>(db.$queryRaw`
    SELECT json_quote(EXISTS (SELECT 1 FROM LeagueScore WHERE league = ${league})
      OR EXISTS (SELECT 1 FROM Game WHERE ${ofLeague(league)})
      OR EXISTS (SELECT 1 FROM Party WHERE ${ofLeague(league)} AND closedAt IS NULL)) AS json`)

/** A match's week and that week's date, or null if no season has it. */
export const matchWeek = (db: Db, match: number) =>
  jsonOf<{ week: number; date: string | null; isUnpaired: 0 | 1 } | null>(db.$queryRaw`
    SELECT json_object(
      'week', week, 'isUnpaired', coalesce(firstTeam, otherTeam) IS NULL,
      'date', (SELECT value ->> 'date' FROM json_each(facts, '$.weeks') WHERE value ->> 'number' = week)) AS json
    FROM LeagueMatch JOIN League ON League.id = league WHERE LeagueMatch.id = ${match}`)
