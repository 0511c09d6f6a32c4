import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { download } from '../../server/records/testing/files.ts'
import { databaseFile } from '../../server/store/folder.ts'
import { whoAmI } from '../../shared/api/access.ts'
import { getAlley } from '../../shared/api/alley.ts'
import { findGames } from '../../shared/api/history.ts'
import { listLanes } from '../../shared/api/lanes.ts'
import { getStandings } from '../../shared/api/league-reports.ts'
import { listLeagues } from '../../shared/api/leagues.ts'
import { exportLog, listImports } from '../../shared/api/records.ts'
import { openAlley } from '../testing/alley.ts'
import { scratchFolder } from '../testing/fixtures.ts'
import { pinfall } from '../testing/server.ts'

// Each folder holds the database of one released format, which is never changed, and what it must open to.
const FORMATS = join(import.meta.dirname, 'formats')

async function gamesIn(desk) {
  let page = await desk.call(findGames)
  const games = [...page.games]
  while (page.next) {
    page = await desk.call(findGames, { after: page.next })
    games.push(...page.games)
  }
  return { count: games.length, pins: games.reduce((sum, { total }) => sum + total, 0) }
}

async function contentsOf({ desk, as }, tabletToken) {
  const standingsOf = async ({ id }) =>
    (await desk.call(getStandings, { league: id })).teams.map(
      ({ team, won, scratchPins }) => `${team} ${won} ${scratchPins}`,
    )
  const { leagues } = await desk.call(listLeagues)
  return {
    tabletToken,
    tabletLanes: (await as(tabletToken).call(whoAmI)).lanes,
    alley: (await desk.call(getAlley)).name,
    lanes: (await desk.call(listLanes)).map(({ seq, party }) =>
      [seq, ...(party?.bowlers ?? []).map(({ name, total }) => `${name} ${total}`)].join(', '),
    ),
    events: String(await download(desk, exportLog))
      .trim()
      .split('\n').length,
    games: await gamesIn(desk),
    standings: await Promise.all(leagues.map(standingsOf)),
    imports: (await desk.call(listImports)).imports.map(({ games }) => games),
  }
}

test.for(readdirSync(FORMATS))('a data folder of format %s opens whole, and plays on', async (format) => {
  const data = scratchFolder()
  cpSync(databaseFile(join(FORMATS, format)), databaseFile(data))
  const expected = JSON.parse(readFileSync(join(FORMATS, format, 'contents.json'), 'utf8'))
  const alley = await openAlley({ data, lanes: 0 })
  onTestFinished(alley.close)
  const contents = await contentsOf(alley, expected.tabletToken)
  expect(contents).toEqual(expected)
  await alley.desk.open(16, ['Ann'])
  await alley.desk.bowl(16, 'X '.repeat(12))
  expect(pinfall(['verify', '--data', data])).toMatchObject({ status: 0, stderr: '' })
})
