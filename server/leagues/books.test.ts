import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { getHighs, getLeagueBowler, getRecap } from '../../shared/api/league-reports.ts'
import {
  booksTopic,
  createLeague,
  deleteLeague,
  editLeague,
  getLeague,
  listLeagueChanges,
  listLeagues,
  previewLeagueEdits,
  rollOverLeague,
} from '../../shared/api/leagues.ts'
import { startLeague } from './testing/league.ts'

test('paper scores give standings, a recap, highs and a record, and outlive a restart', async ({ alley }) => {
  const { league, matches, edit, paper, won, roster } = await startLeague(alley)
  const [home, away] = matches[0].teams
  const feed = await alley.guest.follow(booksTopic)
  const seen = feed.value.changes
  await edit(paper(1, home, 200, 150), paper(1, away, 170, 179))
  await expect.poll(() => feed.value.changes).toBeGreaterThan(seen)
  await alley.server.restart()
  expect([await won(home), await won(away)]).toEqual([2, 0])
  const recap = await alley.desk.call(getRecap, { league, week: 1 })
  expect(recap.matches.map(({ status }) => status)).toEqual(['final', 'scheduled'])
  expect(recap.matches[0].sides.map(({ series }) => series.total)).toEqual([476, 475])
  const [best] = roster(home)
  expect((await alley.desk.call(getHighs, { league })).lists[0].entries[0]).toMatchObject({
    name: best.name,
    total: 200,
  })
  const { nights } = await alley.desk.call(getLeagueBowler, { league, bowler: best.id })
  expect(nights).toMatchObject([{ week: 1, handicap: 63, pinsToDate: 200 }])
})

test('a correction is previewed, saves nothing until it is made, and is recorded', async ({ alley }) => {
  const { league, matches, edit, paper, won, roster } = await startLeague(alley)
  const [home, away] = matches[0].teams
  const { revision } = await edit(paper(1, home, 200, 150), paper(1, away, 170, 179))
  const order = { league, revision, reason: 'Misread', edits: [paper(1, home, 100, 150)] }
  const preview = await alley.desk.call(previewLeagueEdits, order)
  expect(preview.lines).toEqual([
    expect.stringContaining(`${roster(home)[0].name} 100; was ${roster(home)[0].name} 200`),
  ])
  expect(preview.effects).toContainEqual(expect.objectContaining({ about: 'points', id: away, before: 0, after: 2 }))
  expect(await won(away)).toBe(0)
  const started = Date.now()
  expect(await alley.desk.call(editLeague, order)).toEqual({ ...preview, revision: revision + 1 })
  expect(await won(away)).toBe(2)
  const [latest] = (await alley.desk.call(listLeagueChanges, { league })).changes
  expect(latest).toMatchObject({ ...preview, by: 'Front desk', reason: 'Misread' })
  expect(latest.time).toBeGreaterThanOrEqual(started)
  expect((await alley.desk.attempt(editLeague, order)).body.error.code).toBe('STALE')
})

test('edits go in whole or not at all, and a new bowler is stored only then', async ({ alley }) => {
  const { league, edit, read, bowlers } = await startLeague(alley)
  const recruit = { type: 'bowler', team: null, bowler: { name: 'Ivy', enteringAverage: 170 } }
  const refused = await alley.desk.attempt(editLeague, { league, edits: [recruit, { type: 'removeWeek', week: 9 }] })
  expect(refused).toMatchObject({ status: 404, body: { error: { message: 'This league has no week 9.' } } })
  await alley.desk.call(previewLeagueEdits, { league, edits: [recruit] })
  expect((await read()).bowlers).toEqual(bowlers)
  await edit(recruit)
  expect((await read()).bowlers.at(-1)).toEqual({ id: 9, name: 'Ivy', team: null, enteringAverage: 170 })
  const { changes } = await alley.desk.call(listLeagueChanges, { league })
  expect(changes[0].lines).toEqual(['Ivy: substitute, entering average 170'])
})

test('edits sent at once are all kept, and the record comes in pages', async ({ alley }) => {
  const { league, edit, read } = await startLeague(alley)
  const names = Array.from({ length: 52 }, (_, index) => `Sub ${index}`)
  await Promise.all(names.map((name) => edit({ type: 'bowler', team: null, bowler: { name } })))
  expect(
    (await read()).bowlers
      .slice(8)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(names.sort())
  const first = await alley.desk.call(listLeagueChanges, { league })
  const second = await alley.desk.call(listLeagueChanges, { league, before: first.next })
  expect([first.changes.length, second.changes.length, second.next]).toEqual([50, 3, null])
})

test('a position round follows the standings until its first score', async ({ alley }) => {
  const { matches, edit, paper, read } = await startLeague(alley, { plan: { positionRounds: [2] } })
  const [[a, b], [c, d]] = matches.map(({ teams }) => teams)
  const top = async () => (await read()).matches.find(({ week }) => week === 2)
  await edit(paper(1, a, 200, 200), paper(1, b, 150, 150), paper(1, c, 190, 190), paper(1, d, 140, 140))
  expect(await top()).toMatchObject({ teams: [a, c], tentative: true })
  await edit(paper(1, b, 210, 210))
  expect(await top()).toMatchObject({ teams: [b, c], tentative: true })
  await edit(paper(2, b, 150, 150))
  await edit(paper(1, b, 150, 150))
  expect(await top()).toMatchObject({ teams: [b, c], tentative: false })
})

test('a new season has the teams and the final averages of the last', async ({ alley }) => {
  const { league, edit, paper, teams } = await startLeague(alley)
  await edit(paper(1, 1, 201, 99))
  const next = await alley.desk.call(rollOverLeague, { league, plan: { firstDate: '2040-12-04', weeks: 6 } })
  expect(next).toMatchObject({ previous: league, season: '2040-41', teams, weekCount: 6, latestWeek: 0 })
  expect(next.bowlers.slice(0, 3).map(({ enteringAverage }) => enteringAverage)).toEqual([201, 99, 150])
  expect((await alley.desk.attempt(deleteLeague, { league })).body.error.code).toBe('HAS_SCORES')
  await alley.desk.call(deleteLeague, { league: next.id })
  expect((await alley.desk.attempt(getLeague, { league: next.id })).status).toBe(404)
  expect((await alley.desk.call(listLeagues)).leagues.map(({ id }) => id)).toEqual([league])
})

test('a league that cannot be made leaves nothing behind', async ({ alley }) => {
  const { status, body } = await alley.desk.attempt(createLeague, {
    name: 'Twins',
    teams: [{ name: 'A' }, { name: ' a' }],
  })
  expect([status, body.error.message]).toEqual([422, 'There is already a team called a.'])
  expect((await alley.desk.call(listLeagues)).leagues).toEqual([])
})
