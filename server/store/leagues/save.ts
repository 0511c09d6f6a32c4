import type { KeptLeague } from '../../../shared/league/edits/league.ts'
import type { Recorded } from '../../../shared/league/edits/record.ts'
import type { Fixture, LeagueScore, Member, Week } from '../../../shared/league/schemas.ts'
import type { Db } from '../connection.ts'
import { over } from '../json-rows.ts'
import { lastIds } from '../log.ts'
import { bowlersById } from '../names.ts'
import { addChange, type Signed } from './changes.ts'
import type { LoadedLeague } from './load.ts'
import { lanesStamp } from './on-lanes.ts'
import { addScores, headRow, readMembers, writeMatches, writeMembers } from './rows.ts'

/** What edits change on disk: worked out in a job, and small enough to write between two balls. */
export interface Revision {
  league: number
  /** What it was worked out from. */
  basis: { revision: number; lanes: string }
  head: ReturnType<typeof headRow>
  weeks: Week[]
  /** Those whose date has changed. */
  moved: Week[]
  /** Each is null if it is as it was. */
  members: Member[] | null
  matches: Fixture[] | null
  /** The weeks and teams whose paper scores are replaced, and their scores. */
  cleared: [week: number, team: number | null][]
  scores: LeagueScore[]
  recorded: Recorded
}

/** A member stays stored under the id that they were entered with, so that a merge can be taken back. */
async function asEntered(db: Db, league: number, members: Member[]): Promise<Member[]> {
  const stored = (await readMembers(db, league)).map(({ id }) => id)
  const merged = [...(await bowlersById(db, stored))].filter(([, { id }]) => !stored.includes(id))
  const enteredAs = new Map(merged.map(([asked, { id }]) => [id, asked]))
  return members.map((member) => ({ ...member, id: enteredAs.get(member.id) ?? member.id }))
}

export async function revisionOf(db: Db, before: LoadedLeague, after: KeptLeague, recorded: Recorded) {
  const [old, now] = [new Set(before.facts.scores), new Set(after.facts.scores)]
  const sheetOf = ({ week, team }: LeagueScore) => JSON.stringify([week, team])
  const touched = new Set([...old, ...now].filter((score) => old.has(score) !== now.has(score)).map(sheetOf))
  const { bowlers, weeks, matches } = after.facts
  const dateWas = new Map(before.facts.weeks.map(({ number, date }) => [number, date]))
  return {
    league: before.id,
    basis: { revision: before.head.revision, lanes: await lanesStamp(db, before.id) },
    head: headRow(after),
    members: bowlers === before.facts.bowlers ? null : await asEntered(db, before.id, bowlers),
    matches: matches === before.facts.matches ? null : matches,
    weeks,
    moved: weeks.filter(({ number, date }) => dateWas.has(number) && dateWas.get(number) !== date),
    cleared: [...touched].map((sheet) => JSON.parse(sheet)),
    scores: after.facts.scores.filter((score) => touched.has(sheetOf(score))),
    recorded,
  } satisfies Revision
}

/** Writes the rosters and puts everyone in them on file. A new bowler's id is below 0; the result gives the real one. */
export async function saveRosters(db: Db, league: number, members: readonly Member[]) {
  const last = (await lastIds(db)).bowler
  const idOf = (id: number) => (id < 0 ? last - id : id)
  const bowlers = members.map(({ id, name }) => [idOf(id), id < 0 ? name : ''])
  await db.$executeRaw`
    INSERT INTO Bowler (id, name, onFile) SELECT value ->> 0, value ->> 1, true ${over(bowlers)}
    WHERE true ON CONFLICT (id) DO UPDATE SET onFile = true WHERE NOT onFile AND NOT forgotten AND mergedInto IS NULL`
  await writeMembers(
    db,
    league,
    members.map((member) => ({ ...member, id: idOf(member.id) })),
  )
  return idOf
}

/** False, with nothing written, if the books or the matches on the lanes have changed since it was worked out. */
export async function saveRevision(db: Db, revision: Revision, signed: Signed): Promise<boolean> {
  const { league, basis, head, weeks, moved, members, matches, cleared, scores, recorded } = revision
  if ((await lanesStamp(db, league)) !== basis.lanes) return false
  const where = { id: league, revision: basis.revision, hidden: false }
  const { count } = await db.league.updateMany({ where, data: { ...head, revision: basis.revision + 1 } })
  if (count === 0) return false
  const idOf = members ? await saveRosters(db, league, members) : undefined
  await db.$executeRaw`
    DELETE FROM LeagueScore WHERE id IN (
      SELECT score.id FROM json_each(${JSON.stringify(cleared)}) sheet CROSS JOIN LeagueScore score
      WHERE league = ${league} AND week = sheet.value ->> 0 AND team IS sheet.value ->> 1)`
  await db.$executeRaw(addScores(league, weeks, scores))
  for (const { number, date } of moved)
    await db.leagueScore.updateMany({ where: { league, week: number, bowledOn: null }, data: { date } })
  if (matches) await writeMatches(db, league, matches)
  if (recorded.phrases.length > 0) await addChange(db, league, signed, recorded, idOf)
  return true
}
