import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readXlsx } from 'hucre/xlsx'
import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { pinfall, tempFolder } from '../../e2e/testing/server.ts'
import { secretaryLogin, setSecretary } from '../../shared/api/leagues.ts'
import { exportAverages, exportGames, exportLeague, exportLog } from '../../shared/api/records.ts'
import { loggedEventSchema } from '../../shared/lane/events.ts'
import { GAME_187, LEAGUE_SHEET } from '../../shared/sheet/testing/sheets.ts'
import { bringIn, download, longHistory } from './testing/files.ts'

const linesOf = (file) => String(file).replace('\ufeff', '').trimEnd().split(/\r?\n/)

const HISTORY = `Date,Bowler,Game 1,Game 2\n2024-03-05,=1+1,150,${GAME_187}\n2024-03-12,Zoë,--|--|--|--|--|--|--|--|--|-1||,`

test('games come out as CSV that runs no formula, and as a workbook of text, numbers and dates', async ({ alley }) => {
  await bringIn(alley.desk, HISTORY)
  const csv = await download(alley.desk, exportGames, { to: '2024-03-05' })
  expect([...csv.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf])
  expect(linesOf(csv)).toEqual([
    'Date,Lane,League,Bowler,Game,Score,Kind,Balls',
    `2024-03-05,,,"'=1+1",2,187,,${GAME_187}`,
    `2024-03-05,,,"'=1+1",1,150,,`,
  ])
  const { sheets } = await readXlsx(await download(alley.desk, exportAverages, { format: 'xlsx' }))
  expect(sheets[0].rows.slice(1)).toEqual([
    ['=1+1', 2, 337, 168, 187, new Date('2024-03-05')],
    ['Zoë', 1, 1, 1, 1, new Date('2024-03-12')],
  ])
})

test.for(['csv', 'xlsx'])(
  'games exported as %s go into an empty folder unchanged',
  async (format, { alley, onTestFinished }) => {
    const { desk, server } = alley
    await bringIn(desk, HISTORY)
    await desk.command(1, { type: 'open', bowlers: [{ name: 'Mom', noTap: 9 }, { name: 'Mom' }] })
    await desk.bowl(1, `${'9 X '.repeat(9)}9 9 9 X 7`)
    await desk.command(1, { type: 'close' })
    const data = tempFolder()
    onTestFinished(() => rmSync(data, { recursive: true }))
    const file = join(data, `games.${format}`)
    expect(pinfall(['export', 'games', '--out', file, '--data', server.data]).status).toBe(0)
    expect(pinfall(['import', file, '--data', data]).stdout).toBe('Imported 5 games of 4 bowlers, 4 of them new.\n')
    const [before, after] = [server.data, data].map((folder) => pinfall(['export', 'games', '--data', folder]).stdout)
    const plain = (csv) => linesOf(csv.replace(/ \[#\d+\]/g, '').replace('9 no-tap', 'special')).sort()
    expect(before).toMatch(/Mom \[#\d+\],1,300,9 no-tap,X\|X\|/)
    expect(plain(after)).toEqual(plain(before))
  },
)

test('games come out in the old notation, and the log as JSON Lines', async ({ alley }) => {
  const { desk } = alley
  await desk.open(1, ['Ann'])
  await desk.bowl(1, '1 6 5 5 5 4 3 7 5 5 X X X 6 4 X X 5')
  expect(String(await download(desk, exportGames, { format: 'txt' })).split('\t')).toEqual([
    'Ann [#1]',
    expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
    `${GAME_187}\n`,
  ])
  const log = await download(desk, exportLog)
  const facts = linesOf(log).map((line) => loggedEventSchema.parse(JSON.parse(line)).fact)
  expect([facts.length, facts[0].seats[0].name, facts[2].ball]).toEqual([19, 'Ann', { pins: 6 }])
  expect(pinfall(['export', '--data', alley.server.data]).stdout).toBe(String(log))
})

test("a league's files are for the desk and its own secretary", async ({ alley }) => {
  const { desk, guest } = alley
  const { league } = await bringIn(desk, LEAGUE_SHEET, { leagueName: 'Tuesday "A/B" 山' })
  const other = await bringIn(desk, LEAGUE_SHEET.replaceAll('2025-', '2024-'))
  await desk.call(setSecretary, { league, password: 'turkey dinner' })
  const secretary = alley.as((await guest.call(secretaryLogin, { league, password: 'turkey dinner' })).token)
  const recap = linesOf(await download(secretary, exportLeague, { league, file: 'recaps', week: 1 }))
  expect(recap.slice(1, 4)).toEqual([
    '1,2025-09-09,1,Splits,Turkeys,Ann Lee,150,63,162,148,171,481,,,',
    '1,2025-09-09,1,Splits,Turkeys,José Núñez,170,45,a160,a160,187,507,,,',
    '1,2025-09-09,1,Splits,Turkeys,Scratch total,,,322,308,358,988,,,',
  ])
  const named = await desk.request(exportLeague, { league, file: 'standings' })
  expect(named.headers.get('content-disposition')).toContain(encodeURIComponent('"A-B" 山 standings.csv'))
  expect(linesOf(await named.text())[1]).toMatch(/^1,Turkeys,/)
  expect((await secretary.attempt(exportLeague, { league: other.league, file: 'sheet' })).status).toBe(403)
  expect((await desk.attempt(exportLeague, { league: 99, file: 'sheet' })).status).toBe(404)
})

test('a download that is given up frees its worker', async ({ alley }) => {
  await bringIn(alley.desk, longHistory(20_000))
  for (const format of ['csv', 'xlsx', 'csv', 'xlsx']) {
    await expect
      .poll(async () => {
        const response = await alley.desk.request(exportGames, { format })
        await response.body.cancel()
        return response.status
      })
      .toBe(200)
  }
  await expect.poll(async () => linesOf(await download(alley.desk, exportGames)).length).toBe(60_001)
  expect(alley.server.output).not.toContain('"level":50')
})

test('the command line imports, asks, exports and works out standings', { timeout: 300_000 }, async ({
  alley,
  onTestFinished,
}) => {
  const data = tempFolder()
  onTestFinished(() => rmSync(data, { recursive: true }))
  const [sheet, rules, jon] = ['Tuesday.csv', 'rules.json', 'jose.txt'].map((name) => join(data, name))
  const run = (...args) => pinfall([...args, '--data', data])
  writeFileSync(sheet, LEAGUE_SHEET)
  writeFileSync(jon, `Jose Nunez 3/4/24 ${GAME_187}`)
  expect(pinfall(['import', sheet, '--data', alley.server.data])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already running'),
  })
  expect(run('import', sheet, '--dry-run').stdout).toMatch(/^Would import 36 games/)
  expect(run('import', sheet).stdout).toBe(
    'Imported 36 games of 6 bowlers, 6 of them new.\nLeague "Tuesday": 3 teams, 2 weeks.\n',
  )
  expect(run('import', sheet)).toMatchObject({
    status: 0,
    stdout: 'Nothing to add: these scores came in with Tuesday.csv.\n',
  })
  expect(run('import', jon)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--dates dmy    Day first: 3 April 2024'),
  })
  expect(run('import', jon, '--dates', 'dmy')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--match "josenunez=2"'),
  })
  expect(run('import', jon, '--dates', 'dmy', '--match', 'Jose Nunez=2').stdout).toContain('none of them new')
  expect(run('export', 'log', '--week', '1').status).toBe(2)

  const standings = pinfall(['standings', sheet, '--json']).stdout
  expect(JSON.parse(standings).bowlers).toContainEqual({
    bowler: 'Ann Lee',
    team: 'Splits',
    games: 6,
    pins: 938,
    average: 156,
    highGame: 171,
    highSeries: 481,
  })
  run('export', 'sheet', '--league', 'tuesday', '--out', sheet)
  run('export', 'rules', '--out', rules)
  expect(readFileSync(sheet, 'utf8')).toContain('Frames missed')
  expect(pinfall(['standings', sheet, '--rules', rules, '--json']).stdout).toBe(standings)
})
