import { mentions, mentionsOf } from '../../../shared/history/mentions.ts'
import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import { type Db, jsonOf } from '../connection.ts'
import { seatsIn } from '../event-rows.ts'
import { Prisma } from '../generated/client.ts'
import { leaguesOfBowler } from '../leagues/on-lanes.ts'
import { partyLogs } from '../log.ts'
import { leftovers } from './leftovers.ts'

const { raw, sql } = Prisma

/** Where people type freely. What belongs to a league is searched only in the bowler's own. */
const TEXTS = [
  { table: 'Import', column: 'fileName', by: 'whole' },
  { table: 'Key', column: 'label', by: 'unmistakable' },
  { table: 'League', column: 'facts', by: 'whole', league: 'id', isJson: true },
  { table: 'LeagueChange', column: 'reason', by: 'whole', league: 'league' },
  { table: 'LeagueChange', column: 'outcome', by: 'whole', league: 'league', isJson: true },
] as const

/** All that holds a bowler's name. Finding it takes long, and erasing it does not. */
export interface Traces {
  bowler: number
  ids: number[]
  names: string[]
  parties: number[]
  leagues: number[]
  /** The rows of each of `TEXTS`. */
  rows: number[][]
}

const among = (ids: number[]) => sql`(SELECT value FROM json_each(${JSON.stringify(ids)}))`

const textsOf = (db: Db, table: string, column: string, where: Prisma.Sql) =>
  jsonOf<[id: number, text: string][]>(db.$queryRaw`
    SELECT json_group_array(json_array(id, ${raw(column)})) AS json FROM ${raw(`"${table}"`)} WHERE ${where}`)

/** "Ann's birthday" if she was there, and "Ann Lee's birthday" in any case. */
async function partiesNamedFor(db: Db, ids: number[], names: string[]): Promise<number[]> {
  const { anyPart, unmistakable } = mentionsOf(names)
  const parties: number[] = []
  for (const [party, title] of await textsOf(db, 'Party', 'title', sql`title <> ''`)) {
    if (!mentions(title, anyPart)) continue
    const log = (await partyLogs(db, [party])).get(party) ?? []
    const wasThere = log.some(({ fact }) => seatsIn(fact).some(({ id }) => ids.includes(id)))
    if (wasThere || mentions(title, unmistakable)) parties.push(party)
  }
  return parties
}

export async function tracesOf(db: Db, bowler: number): Promise<Traces> {
  const records = await db.bowler.findMany({ where: { OR: [{ id: bowler }, { mergedInto: bowler }] } })
  const ids = records.map(({ id }) => id)
  const names = records.filter(({ forgotten }) => !forgotten).map(({ name }) => name)
  const patterns = mentionsOf(names)
  const leagues = await leaguesOfBowler(db, bowler)
  const rows: number[][] = []
  for (const text of TEXTS) {
    const where = 'league' in text ? sql`${raw(text.league)} IN ${among(leagues)}` : sql`true`
    const all = await textsOf(db, text.table, text.column, where)
    rows.push(all.filter(([, words]) => mentions(words, patterns[text.by])).map(([id]) => id))
  }
  return { bowler, ids, names, parties: await partiesNamedFor(db, ids, names), leagues, rows }
}

/** In JSON, only names, reasons and lists of sentences are free text. */
const reworded = (json: string, reword: (text: string) => string): string =>
  JSON.stringify(JSON.parse(json), (key, value) => {
    if (typeof value !== 'string' || !/^(name|reason|\d+)$/.test(key)) return value
    return key === 'name' ? reword(value).slice(0, MAX_NAME_LENGTH) : reword(value)
  })

export async function eraseTraces(db: Db, { bowler, ids, names, parties, leagues, rows }: Traces): Promise<void> {
  const name = `Former bowler ${bowler}`
  const patterns = mentionsOf(names)
  await db.$queryRaw`PRAGMA secure_delete = ON`
  await db.$executeRaw`UPDATE Bowler SET name = ${name}, forgotten = true WHERE id IN ${among(ids)}`
  await db.$executeRaw`UPDATE Party SET title = '' WHERE id IN ${among(parties)}`
  await db.$executeRaw`UPDATE League SET revision = revision + 1 WHERE id IN ${among(leagues)}`
  for (const [index, { table, column, by, ...kind }] of TEXTS.entries()) {
    const reword = (text: string) => (mentions(text, patterns[by]) ? text.normalize().replace(patterns[by], name) : text)
    for (const [id, text] of await textsOf(db, table, column, sql`id IN ${among(rows[index] ?? [])}`)) {
      const without = 'isJson' in kind ? reworded(text, reword) : reword(text)
      await db.$executeRaw`UPDATE ${raw(`"${table}"`)} SET ${raw(column)} = ${without} WHERE id = ${id}`
    }
  }
  await leftovers.write(db, true)
}

/** Both steps at once, where no ball is waiting. It is harmless to repeat. */
export const forgetBowler = async (db: Db, id: number): Promise<void> => eraseTraces(db, await tracesOf(db, id))
