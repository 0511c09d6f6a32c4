import { buffer } from 'node:stream/consumers'
import fc from 'fast-check'
import { pino } from 'pino'
import { expect, test } from 'vitest'
import { openAlley } from '../../e2e/testing/alley.ts'
import { tempFolder } from '../../e2e/testing/server.ts'
import { getStandings } from '../../shared/api/league-reports.ts'
import { exportLeague, takeBackImport } from '../../shared/api/records.ts'
import { standings } from '../../shared/league/standings.ts'
import { withBowlerIds } from '../../shared/sheet/bowler-ids.ts'
import { LEAGUE_TABLES, rulesText } from '../../shared/sheet/league-files.ts'
import { untagged } from '../../shared/sheet/names.ts'
import { leagueSeason } from '../../shared/sheet/season.ts'
import { anySeason } from '../../shared/sheet/testing/seasons.ts'
import { said } from '../../shared/sheet/testing/sheets.ts'
import { readScoreFile } from '../sheets/read-file.ts'
import { parseRulesFile } from '../sheets/rules-file.ts'
import { tableFile } from '../sheets/write-table.ts'
import { openFolder } from '../store/folder.ts'
import { foundLeague } from '../store/leagues/found.ts'
import { bringIn, download } from './testing/files.ts'

const isBowled = ({ scores }) => scores.length > 0

/** Every figure of the standings. Ids are each alley's own, and so is the order of rows that are level. */
function figuresOf({ week, teams, bowlers }, nameOf = (name) => name) {
  const line = (row) =>
    JSON.stringify(row, (key, value) =>
      /^(id|teamId|match|opponent)$/.test(key) ? undefined : typeof value === 'string' ? nameOf(value) : value,
    )
  return { week, teams: teams.map(line).sort(), bowlers: bowlers.map(line).sort() }
}

test.each(['csv', 'xlsx'])('a season written as %s with its rules reads back to the same standings', (format) =>
  fc.assert(
    fc.asyncProperty(anySeason, async (season) => {
      fc.pre(isBowled(season))
      const sheet = await readScoreFile(await buffer(tableFile([LEAGUE_TABLES.sheet(season)], format, 'sheet')))
      const read = leagueSeason(sheet, parseRulesFile(rulesText(season)).value)
      expect(said(sheet.report.problems)).toEqual([])
      expect(figuresOf(standings(read), untagged)).toEqual(figuresOf(standings(season)))
    }),
    { seed: 5, endOnFailure: true, numRuns: format === 'csv' ? 300 : 60 },
  ),
)

async function folderWith(seasons) {
  const data = tempFolder()
  const database = await openFolder(data, pino({ enabled: false }))
  for (const [index, season] of seasons.entries()) {
    const facts = withBowlerIds(season, (id) => index * 100 + id)
    await database.write((db) =>
      db.bowler.createMany({ data: facts.bowlers.map(({ id, name }) => ({ id, name, onFile: true })) }),
    )
    await foundLeague(database, { name: 'Tuesday', seasonName: '2025', facts, by: 'Desk', reason: '' })
  }
  await database.close()
  return data
}

test('a league exported from one alley and imported into an empty one has the same standings', async ({
  onTestFinished,
}) => {
  const seasons = fc.sample(anySeason, { seed: 7, numRuns: 12 }).filter(isBowled)
  const [old, empty] = [await openAlley({ data: await folderWith(seasons) }), await openAlley()]
  onTestFinished(() => Promise.all([old.close(), empty.close()]))
  for (let league = 1; league <= seasons.length; league++) {
    const sheet = await download(old.desk, exportLeague, { league, file: 'sheet', format: league % 2 ? 'csv' : 'xlsx' })
    const rules = String(await download(old.desk, exportLeague, { league, file: 'rules' }))
    const imported = await bringIn(empty.desk, sheet, { rules })
    for (const week of [1, undefined]) {
      const [after, before] = [
        await empty.desk.call(getStandings, { league: imported.league, week }),
        await old.desk.call(getStandings, { league, week }),
      ]
      expect(figuresOf(after)).toEqual(figuresOf(before))
    }
    await empty.desk.call(takeBackImport, { id: imported.id })
  }
})
