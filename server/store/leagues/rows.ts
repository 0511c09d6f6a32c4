import type { KeptLeague } from '../../../shared/league/edits/league.ts'
import type { Fixture, LeagueScore, Member, ScoreKind, Season, Week } from '../../../shared/league/schemas.ts'
import { type Db, jsonOf } from '../connection.ts'
import { Prisma } from '../generated/client.ts'
import { cells, over } from '../json-rows.ts'

export type StoredFacts = Omit<Season, 'bowlers' | 'matches' | 'scores'>

export function headRow(league: Omit<KeptLeague, 'id' | 'onLanes' | 'names'>) {
  const { name, seasonName, closed, published } = league
  const { bowlers: _bowlers, matches: _matches, scores: _scores, ...facts } = league.facts
  const dates = facts.weeks.flatMap(({ date }) => date ?? []).sort()
  return {
    name,
    season: seasonName,
    closed,
    published,
    teamCount: facts.teams.length,
    weekCount: facts.weeks.length,
    firstDate: dates[0] ?? null,
    lastDate: dates.at(-1) ?? null,
    facts: JSON.stringify(facts satisfies StoredFacts),
  }
}

export const readMembers = (db: Db, league: number) =>
  jsonOf<Omit<Member, 'name'>[]>(db.$queryRaw`
    SELECT json_group_array(json_set(facts, '$.id', bowler)) AS json
    FROM (SELECT * FROM LeagueMember WHERE league = ${league} ORDER BY place)`)

export async function writeMembers(db: Db, league: number, members: readonly Member[]): Promise<void> {
  const rows = members.map(({ id, name: _name, ...facts }) => [id, facts])
  await db.leagueMember.deleteMany({ where: { league } })
  await db.$executeRaw`
    INSERT INTO LeagueMember (league, place, bowler, facts)
    SELECT ${league}, key, value ->> 0, value -> 1 ${over(rows)}`
}

export async function readMatches(db: Db, league: number): Promise<Fixture[]> {
  const rows = await jsonOf<(Omit<Fixture, 'postponed'> & { postponed: 0 | 1 })[]>(db.$queryRaw`
    SELECT json_group_array(json_object(
      'id', id, 'week', week, 'lane', lane, 'teams', json_array(firstTeam, otherTeam), 'postponed', postponed
    ) ORDER BY week, lane, id) AS json FROM LeagueMatch WHERE league = ${league}`)
  return rows.map(({ postponed, ...match }) => (postponed ? { ...match, postponed: true } : match))
}

export async function writeMatches(db: Db, league: number, matches: readonly Fixture[]): Promise<void> {
  const rows = matches.map(({ id, week, lane, teams, postponed = false }) => [id, week, lane, ...teams, postponed])
  await db.leagueMatch.deleteMany({ where: { league } })
  await db.$executeRaw`
    INSERT INTO LeagueMatch (league, id, week, lane, firstTeam, otherTeam, postponed)
    SELECT ${league}, ${cells(6)} ${over(rows)}`
}

const COLUMNS = [
  'week',
  'team',
  'game',
  'position',
  'bowler',
  'kind',
  'pins',
  'framesMissed',
  'bowledOn',
  'unfinished',
  'balls',
] as const satisfies (keyof LeagueScore)[]

type OrNull<Value> = Value | null
type Placed = [week: number, team: OrNull<number>, game: number, position: number, bowler: OrNull<number>]
type ScoreRow = [...Placed, ScoreKind, OrNull<number>, OrNull<number>, OrNull<string>, number, OrNull<string>]

const NAMES = Prisma.raw(COLUMNS.join(', '))

export async function readScores(db: Db, league: number): Promise<LeagueScore[]> {
  const rows = await jsonOf<ScoreRow[]>(db.$queryRaw`
    SELECT json_group_array(json_array(${NAMES})) AS json FROM LeagueScore WHERE league = ${league}`)
  return rows.map(([week, team, game, position, bowler, kind, pins, framesMissed, bowledOn, unfinished, balls]) => {
    const score: LeagueScore = { week, team, game, position, bowler, kind, pins }
    if (framesMissed) score.framesMissed = framesMissed
    if (bowledOn) score.bowledOn = bowledOn
    if (unfinished) score.unfinished = true
    if (balls) score.balls = balls
    return score
  })
}

export const eraseScores = (league: number, most: number) => Prisma.sql`
  DELETE FROM LeagueScore WHERE id IN (SELECT id FROM LeagueScore WHERE league = ${league} LIMIT ${most})`

export function addScores(league: number, weeks: readonly Week[], scores: readonly LeagueScore[]) {
  const dateOf = new Map(weeks.map(({ number, date }) => [number, date]))
  const rows = scores.map((score) => [
    score.bowledOn ?? dateOf.get(score.week),
    ...COLUMNS.map((column) => score[column] ?? (column === 'unfinished' ? 0 : null)),
  ])
  return Prisma.sql`
    INSERT INTO LeagueScore (league, date, ${NAMES}) SELECT ${league}, ${cells(COLUMNS.length + 1)} ${over(rows)}`
}
