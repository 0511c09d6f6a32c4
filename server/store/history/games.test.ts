import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../../../e2e/testing/server.ts'
import { clientFor } from '../connection.ts'
import { migrate } from '../migrate.ts'
import { countedQuery } from './counted.ts'
import { pageQuery } from './games.ts'
import { sourcesFor } from './sources.ts'

const CALENDAR = { timeZone: 'America/Chicago', dayStartsAt: 5 }
const CHOICES = { bowler: 1, lane: 2, league: 3, from: '2026-09-01', to: '2026-09-30' }

const everyFilter = Object.entries(CHOICES).reduce(
  (filters, [name, value]) => filters.flatMap((filter) => [filter, { ...filter, [name]: value }]),
  [{}],
)

test("no filter reads a whole table, or sorts more than one bowler's or one season's games", async () => {
  const folder = tempFolder()
  await migrate(join(folder, 'pinfall.db'))
  const db = clientFor(join(folder, 'pinfall.db'))
  onTestFinished(() => db.$disconnect().then(() => rmSync(folder, { recursive: true })))
  expect(everyFilter).toHaveLength(32)
  for (const filter of everyFilter) {
    const laterPage = (source) => pageQuery(source, Array(source.key.length).fill(1), 50)
    const sources = sourcesFor(filter, CALENDAR)
    // What is read whole is a career, or the honour roll's days.
    const whole = filter.bowler || filter.from ? sources.map((source) => countedQuery(source, true)) : []
    for (const { sql, values } of [...sources.map(laterPage), ...whole]) {
      const plan = (await db.$queryRawUnsafe(`EXPLAIN QUERY PLAN ${sql}`, ...values)).map(({ detail }) => detail)
      const about = `${JSON.stringify(filter)}\n${plan.join('\n')}`
      // The one scan is of the page itself.
      expect(
        plan.filter((step) => step.startsWith('SCAN')),
        about,
      ).toEqual(['SCAN g'])
      expect(plan.join(), about).toMatch(/SEARCH g USING INDEX/)
      if (!filter.bowler && !filter.league) expect(plan.join(), about).not.toMatch(/TEMP B-TREE FOR ORDER BY/)
    }
  }
})
