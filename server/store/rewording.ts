import { groupBy } from '../../shared/lists.ts'
import { type Db, jsonOf } from './connection.ts'
import { Prisma } from './generated/client.ts'

const { sql, raw } = Prisma

/** One stored text and what is to replace it. A job finds these, so that the turn which writes them is short. */
export interface Rewording {
  table: Prisma.ModelName
  column: string
  /** The row's id, or a setting's name. */
  row: number | string
  from: string
  to: string
}

/** What `reword` changes in one column of some rows. */
export const rewordingsOf = <Column extends string>(
  table: Prisma.ModelName,
  column: Column,
  rows: ({ id: Rewording['row'] } & Record<NoInfer<Column>, string | null>)[],
  reword: (text: string) => string,
): Rewording[] =>
  rows.flatMap(({ id, [column]: from }) => {
    if (from === null) return []
    const to = reword(from)
    return to === from ? [] : [{ table, column, row: id, from, to }]
  })

function byColumn(rewordings: Rewording[]) {
  return [...groupBy(rewordings, ({ table, column }) => `${table} ${column}`)].map(([place, some]) => {
    const [table, column] = place.split(' ')
    return {
      table: raw(`"${table}" AS stored`),
      column: raw(`"${column}"`),
      given: sql`json_each(${JSON.stringify(some.map(({ row, from, to }) => [row, from, to]))}) AS given`,
      isTheRow: raw(`stored.${table === 'Setting' ? 'name' : 'id'} = given.value ->> 0`),
    }
  })
}

/** Whether any of the texts has changed since it was read. */
export async function areOutdated(db: Db, rewordings: Rewording[]): Promise<boolean> {
  const tests = byColumn(rewordings).map(
    ({ table, column, given, isTheRow }) =>
      sql`OR EXISTS (SELECT 1 FROM ${given} CROSS JOIN ${table} ON ${isTheRow} WHERE stored.${column} <> given.value ->> 1)`,
  )
  return (
    (await jsonOf<0 | 1>(db.$queryRaw`SELECT json_quote(0 ${Prisma.join([Prisma.empty, ...tests], ' ')}) AS json`)) ===
    1
  )
}

export const writeRewordings = (rewordings: Rewording[]): Prisma.Sql[] =>
  byColumn(rewordings).map(
    ({ table, column, given, isTheRow }) =>
      sql`UPDATE ${table} SET ${column} = given.value ->> 2 FROM ${given} WHERE ${isTheRow}`,
  )
