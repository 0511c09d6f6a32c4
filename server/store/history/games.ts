import { z } from 'zod'
import { businessDay, type Calendar } from '../../../shared/floor/day.ts'
import { Refused } from '../../refused.ts'
import { type Db, jsonOf } from '../connection.ts'
import { Prisma } from '../generated/client.ts'
import { type GameFilter, type Source, type StoredGame, sourcesFor } from './sources.ts'

const { sql, raw, join, empty } = Prisma

/** For each source, the key of the last game taken from it. */
const marksSchema = z.array(z.array(z.union([z.number(), z.string()])).nullable())

type Mark = z.infer<typeof marksSchema>[number]

const BAD_PAGE = new Refused(400, 'BAD_REQUEST', 'after: Give the `next` of the page before, with the same filter.')

function marksOf(after: string | undefined, sources: Source[]): Mark[] {
  if (after === undefined) return sources.map(() => null)
  try {
    return marksSchema
      .refine((marks) => sources.every(({ key }, at) => marks[at] === null || marks[at]?.length === key.length))
      .parse(JSON.parse(Buffer.from(after, 'base64url').toString()))
  } catch {
    throw BAD_PAGE
  }
}

const FLAGS = ['bumpers', 'counts', 'twin']

const asObject = (fields: Source['fields']) =>
  sql`json_object(${join(
    Object.entries(fields).map(
      ([name, value]) =>
        sql`'${raw(name)}', ${FLAGS.includes(name) ? sql`json(iif(${value}, 'true', 'false'))` : value}`,
    ),
  )})`

/** The inner query finds the page, so that the fields are worked out for its rows alone. */
export function pageQuery(
  { table, where, newest = empty, key, fields }: Source,
  mark: Mark | undefined,
  limit: number,
): Prisma.Sql {
  const columns = raw(key.join(', '))
  const order = raw(key.map((column) => `${column} DESC`).join(', '))
  return sql`
    SELECT json_group_array(json_array(json_array(${columns}), ${asObject(fields)})) AS json
    FROM (SELECT * FROM ${table} WHERE ${where} ${mark ? sql`AND (${columns}) < (${join(mark)})` : newest}
      ORDER BY ${order} LIMIT ${limit}) g`
}

/** A page of games from the lanes, from paper and from imports, newest first. It belongs in a job. */
export async function storedGames(
  db: Db,
  { after, limit, ...filter }: GameFilter & { after?: string | undefined; limit: number },
  calendar: Calendar,
): Promise<{ games: StoredGame[]; next: string | null }> {
  const sources = sourcesFor(filter, calendar)
  const marks = marksOf(after, sources)
  const found: { game: StoredGame; source: number; mark: Mark }[] = []
  for (const [source, reading] of sources.entries()) {
    const rows = await jsonOf<[Mark, StoredGame][]>(db.$queryRaw(pageQuery(reading, marks[source], limit + 1)))
    for (const [mark, game] of rows) {
      game.counts &&= !game.twin
      if (game.time !== null) game.date = businessDay(game.time, calendar)
      found.push({ game, source, mark })
    }
  }
  const dayOf = ({ game }: { game: StoredGame }) => game.date ?? ''
  found.sort((a, b) => Number(dayOf(a) < dayOf(b)) - Number(dayOf(a) > dayOf(b)))
  const page = found.slice(0, limit)
  for (const { source, mark } of page) marks[source] = mark
  const next = found.length > limit ? Buffer.from(JSON.stringify(marks)).toString('base64url') : null
  return { games: page.map(({ game }) => game), next }
}
