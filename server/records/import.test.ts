import { join } from 'node:path'
import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { createBowler, getBowler, searchBowlers } from '../../shared/api/bowlers.ts'
import { getMatch, getRecap, getStandings } from '../../shared/api/league-reports.ts'
import { getLeague, listLeagues } from '../../shared/api/leagues.ts'
import { importingTopic, importScores, listImports, takeBackImport, uploadScores } from '../../shared/api/records.ts'
import { MAX_FILE_BYTES } from '../../shared/sheet/limits.ts'
import { GAME_187, LEAGUE_SHEET } from '../../shared/sheet/testing/sheets.ts'
import { queryOutside } from '../store/testing/outside.ts'
import { bringIn, handOver, longHistory } from './testing/files.ts'

const HISTORY = `Date,Bowler,Game 1,Game 2\n2024-03-05,ann  LEE,150,${GAME_187}\n2024-03-05,Bo Diaz,120,a\n`

const namesOf = async (desk) => (await desk.call(searchBowlers, {})).bowlers.map(({ name }) => name)
const rowsIn = ({ server }, table) =>
  queryOutside(join(server.data, 'pinfall.db'), `SELECT count(*) AS n FROM ${table}`)[0].n
const careerOf = async (desk, { id }) => (await desk.call(getBowler, { bowler: id })).career

test('history joins the bowlers on file, and can be taken back', async ({ alley }) => {
  const { desk } = alley
  const ann = await desk.call(createBowler, { name: 'Ann Lee' })
  const file = await handOver(desk, HISTORY)
  expect(await file.preview()).toMatchObject({ ready: true, games: 3, bowlers: 2, newBowlers: 1, league: null })
  expect(await namesOf(desk)).toEqual(['Ann Lee'])

  const { imported } = await file.bringIn()
  expect(await namesOf(desk)).toEqual(['Ann Lee', 'Bo Diaz'])
  expect(await careerOf(desk, ann)).toMatchObject({ games: 2, average: 168 })
  expect((await desk.call(listImports)).imports).toEqual([imported])

  await desk.call(takeBackImport, { id: imported.id })
  expect([await namesOf(desk), rowsIn(alley, 'ImportedGame'), (await careerOf(desk, ann)).games]).toEqual([
    ['Ann Lee'],
    0,
    0,
  ])
  expect(await bringIn(desk, HISTORY)).toMatchObject({ games: 3, newBowlers: 1 })
})

test('a repeat adds nothing whatever its form, and a file that has grown adds only what is new', async ({ alley }) => {
  await bringIn(alley.desk, HISTORY)
  expect(await bringIn(alley.desk, 'Name;G1;G2;Date\nBO DIAZ;120;;5 Mar 2024\nAnn Lee;150;187;5 Mar 2024')).toBeNull()
  const grown = await handOver(alley.desk, `${HISTORY}2024-03-12,Ann Lee,150,187`)
  expect(await grown.bringIn()).toMatchObject({ imported: { games: 2, newBowlers: 0 }, gamesOnFile: 3 })
  expect(await bringIn(alley.desk, `Cy ${GAME_187}\nCy ${GAME_187}`)).toMatchObject({ games: 2 })
  expect(await bringIn(alley.desk, `cy: ${GAME_187}\r\ncy: ${GAME_187}\r\n`)).toBeNull()
  expect(rowsIn(alley, 'ImportedGame')).toBe(7)
})

test('one bad cell, or one name in doubt, keeps the whole file out', async ({ alley }) => {
  const { desk } = alley
  const bad = await desk.attempt(importScores, await handOver(desk, `${HISTORY}2024-03-12,Cy,301,`))
  expect([bad.status, bad.body.error.message]).toEqual([422, expect.stringContaining('Row 4, column C (Game 1)')])

  const anne = await desk.call(createBowler, { name: 'Anne Lee' })
  const file = await handOver(desk, HISTORY)
  const { names, ready } = await file.preview()
  expect([ready, names[0].candidates]).toEqual([false, [{ id: anne.id, name: 'Anne Lee' }]])
  expect((await desk.attempt(importScores, file)).status).toBe(422)
  expect([rowsIn(alley, 'ImportedGame'), rowsIn(alley, 'Bowler')]).toEqual([0, 1])

  await file.bringIn({ names: [{ name: names[0].key, bowler: anne.id }] })
  expect((await careerOf(desk, anne)).games).toBe(2)
})

test('a sheet with teams becomes a league under its rules, until it is taken back', async ({ alley }) => {
  const { desk } = alley
  const rules = JSON.stringify({ handicap: { percent: 0 }, points: { game: 2 } })
  const { report } = await (await handOver(desk, LEAGUE_SHEET)).preview({ rules: '{"handicap": {"percnt": 80}}' })
  expect(report.problems.listed[0].message).toMatch(/^The rules file cannot be used.*percnt/)
  const preview = await (await handOver(desk, LEAGUE_SHEET)).preview({ rules })
  const { id, league } = await bringIn(desk, LEAGUE_SHEET, { leagueName: 'Tuesday', rules })
  expect(await desk.call(getLeague, { league })).toMatchObject({ name: 'Tuesday', weekCount: 2, published: false })
  const { teams } = await desk.call(getStandings, { league })
  expect(teams.map(({ team, won, lost, unearned }) => [team, won, lost, unearned])).toEqual([
    ['Splits', 10, 4, 0],
    ['Turkeys', 9, 3, 2],
    ['Gutters', 5, 7, 2],
  ])
  expect(preview.league.teams.map(({ unearned }) => unearned)).toEqual([0, 2, 2])
  expect(await bringIn(desk, LEAGUE_SHEET)).toBeNull()

  await desk.call(takeBackImport, { id })
  expect([(await desk.call(listLeagues)).leagues, await namesOf(desk), rowsIn(alley, 'LeagueScore')]).toEqual([
    [],
    [],
    0,
  ])
})

test('a league that has gone on to the lanes is not taken back', async ({ alley }) => {
  const { id, league } = await bringIn(alley.desk, `${LEAGUE_SHEET}3,2025-09-23,1,Turkeys,Gutters`)
  const { matches, bowlers } = await alley.desk.call(getLeague, { league })
  const match = matches.at(-1)
  await alley.desk.command(1, {
    type: 'open',
    bowlers: [{ id: bowlers[2].id }],
    match: { id: match.id, team: match.teams[0] },
  })
  expect((await alley.desk.attempt(takeBackImport, { id })).body.error.code).toBe('HAS_SCORES')
})

test('a bowler who has bowled since stays on file when the import is taken back', async ({ alley }) => {
  const { desk } = alley
  const { id } = await bringIn(desk, HISTORY)
  const [bo] = (await desk.call(searchBowlers, { name: 'Bo' })).bowlers
  await desk.command(1, { type: 'open', bowlers: [{ id: bo.id }] })
  await desk.call(takeBackImport, { id })
  expect(await namesOf(desk)).toEqual(['Bo Diaz'])
})

test('an import shows nothing until it is whole, lets a lane bowl, and leaves nothing after a kill', async ({
  alley,
}) => {
  const { desk, server } = alley
  const feed = await desk.follow(importingTopic)
  const file = await handOver(desk, longHistory(100_000))
  const outcome = file.bringIn().catch(() => 'cut off')
  await expect
    .poll(() => feed.value.progress?.stage === 'saving' && feed.value.progress.done > 0, { timeout: 100_000 })
    .toBe(true)
  await desk.open(1, ['Walk-in'])
  await desk.bowl(1, 'X 7 2')
  expect([await namesOf(desk), (await desk.call(listImports)).imports]).toEqual([[], []])
  await server.kill()
  expect([await outcome, rowsIn(alley, 'ImportedGame') > 0]).toEqual(['cut off', true])

  await server.start()
  await expect.poll(() => ['Import', 'ImportedGame', 'Bowler'].map((table) => rowsIn(alley, table))).toEqual([0, 0, 1])
  expect((await desk.view(1)).party.bowlers[0]).toMatchObject({ name: 'Walk-in', total: 28 })
})

test('an upload past the limit is refused', async ({ alley }) => {
  const { status, body } = await alley.desk.attempt(
    uploadScores,
    { name: 'large.csv' },
    Buffer.alloc(MAX_FILE_BYTES + 1),
  )
  expect([status, body.error.message]).toEqual([413, expect.stringContaining('at most 200 MB')])
})

test("a league is named without its file's years, and a game's balls reach its match's scorecards", async ({
  alley,
}) => {
  const file = await handOver(alley.desk, LEAGUE_SHEET, 'Tuesday Mixed 2025-26.csv')
  expect((await file.preview()).league.name).toBe('Tuesday Mixed')
  const { league } = (await file.bringIn()).imported
  const [first] = (await alley.desk.call(getRecap, { league, week: 1 })).matches
  expect((await alley.desk.call(getMatch, { league, match: first.id })).cards).toMatchObject([
    { party: null, name: 'José Núñez', game: 3, position: 2, score: { total: 187 } },
  ])
})
