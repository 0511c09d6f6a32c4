import { Prisma } from './generated/client.ts'

/** The first cells of each row that `over` gives. */
export const cells = (count: number) =>
  Prisma.raw(Array.from({ length: count }, (_, index) => `value ->> ${index}`).join(', '))

/** The OFFSET keeps SQLite from merging the subquery, and so from writing out a row's JSON anew for each cell. */
export const overJson = (rows: string) => Prisma.sql`FROM (SELECT key, value FROM json_each(${rows}) LIMIT -1 OFFSET 0)`

/** Rows go in as one JSON parameter, which is several times quicker than `createMany`. */
export const over = (rows: unknown[]) => overJson(JSON.stringify(rows))

/** A list of any length as one parameter, to follow `IN`. */
export const listOf = (values: readonly unknown[]) =>
  Prisma.sql`(SELECT value FROM json_each(${JSON.stringify(values)}))`
