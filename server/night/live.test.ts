import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { pairConsole } from '../../e2e/testing/screens.ts'
import { getAlley } from '../../shared/api/alley.ts'
import { searchBowlers } from '../../shared/api/bowlers.ts'
import { businessDay } from '../../shared/floor/day.ts'
import { shiftDay } from '../../shared/time.ts'
import { eventually, startNight } from './testing/night.ts'

/** The first match of a week, on lanes 1 and 2. */
async function onFirstPair(alley, { week = 1, ...options } = {}) {
  const league = await startNight(alley, options)
  const [match] = (await league.night(week)).matches
  const start = () => league.send({ week, matches: [{ match: match.id, lane: 1 }] })
  return { ...league, match, start }
}

test('the points follow each ball, and a finished match is in the books while its lanes are open', async ({
  alley,
}) => {
  const { match, start, points, score, won, close } = await onFirstPair(alley)
  const feed = await points(match)
  expect(feed.value).toBeNull()
  await start()
  await alley.desk.bowl(1, '7 2')
  await alley.desk.bowl(2, '8 0')
  const shown = () => feed.value?.teams.map((team) => [team.games[0].total, team.won])
  await eventually(shown).toEqual([
    [135, 2],
    [134, 0],
  ])
  await alley.desk.bowl(2, '1 0')
  await eventually(shown).toEqual([
    [135, 1],
    [135, 1],
  ])
  expect(await won(match.teams[0].id, { play: 'live' })).toBe(1)
  await score(1, 80, 80)
  await score(2, 90, 90)
  await eventually(() => feed.value.final).toBe(true)
  expect(await won(match.teams[1].id)).toBe(2)
  await close()
  await eventually(() => feed.value).toBeNull()
  expect(await won(match.teams[1].id)).toBe(2)
})

test('a correction in an earlier week reaches the lanes, also across a restart; tonight moves no handicap', async ({
  alley,
}) => {
  const lastWeek = shiftDay(businessDay(Date.now(), await alley.desk.call(getAlley)), -7)
  const { match, start, points, score, edit, paper, handicaps } = await onFirstPair(alley, {
    week: 2,
    rules: { teamSize: 2, gamesPerNight: 2, enteringAverageGames: 0 },
    plan: { firstDate: lastWeek },
  })
  const own = match.teams[0].id
  await edit(paper(1, own, 200, 100))
  await start()
  await score(1, 50, 50)
  await alley.desk.command(1, { type: 'nextGame' })
  await alley.desk.bowl(1, '3 3')
  await alley.server.restart()
  const feed = await points(match)
  expect(feed.value.teams[0].games.map(({ total }) => total)).toEqual([100 + 126, 6 + 126])
  expect(await handicaps(1)).toEqual([18, 108])
  await edit(paper(1, own, 180, 100))
  await eventually(() => feed.value.teams[0].games.map(({ total }) => total)).toEqual([100 + 144, 6 + 144])
  await eventually(() => handicaps(1)).toEqual([36, 108])
})

test('a newcomer brought in at the console takes the same place, on the average of the night', async ({ alley }) => {
  const { match, start, points, score, party, handicaps, result, standings } = await onFirstPair(alley, {
    preset: 'head-to-head',
    rules: { teamSize: 2, gamesPerNight: 2 },
  })
  await start()
  const keeper = await pairConsole(alley, [1, 2])
  const feed = await points(match)
  for (const lane of [1, 2]) await score(lane, 60, 60)
  const [first] = (await party(1)).bowlers
  await keeper.command(1, { type: 'substitute', bowler: first.id, by: { name: 'Newt', onFile: true } })
  for (const lane of [1, 2]) await keeper.command(lane, { type: 'nextGame' })
  await keeper.bowl(1, '4')
  expect(await handicaps(1)).toEqual([90, 63])
  await eventually(() => feed.value.provisional).toBe(true)
  for (const lane of [1, 2]) await score(lane, 80, 60)
  await eventually(() => handicaps(1)).toEqual([126, 63])
  const [newt] = (await alley.desk.call(searchBowlers, { name: 'Newt' })).bowlers
  expect((await result(match)).sides[0].games[1].places[0]).toMatchObject({ bowler: newt.id, total: 206 })
  await eventually(() => feed.value.teams[0].places[0]).toEqual({
    bowler: newt.id,
    won: 2.5,
    games: [0.5, 1],
    series: 1,
  })
  expect((await standings()).bowlers.find(({ id }) => id === newt.id)).toMatchObject({ team: null, average: 80 })
})

test('late, absent and pacing bowlers count as the rules say', async ({ alley }) => {
  const { match, start, party, result, standings } = await onFirstPair(alley)
  await start()
  const [, late] = (await party(1)).bowlers
  const [, absent] = (await party(2)).bowlers
  await alley.desk.command(1, { type: 'skip', bowler: late.id })
  await alley.desk.bowl(1, '5 0 '.repeat(3))
  await alley.desk.command(1, { type: 'attend', bowler: late.id, as: 'late' })
  await alley.desk.bowl(1, '5 0 '.repeat(14))
  await alley.desk.command(2, { type: 'attend', bowler: absent.id, as: 'absent' })
  await alley.desk.command(2, { type: 'add', bowler: { name: 'Pacer' } })
  await alley.desk.bowl(2, '4 0 '.repeat(20))
  const { sides } = await result(match)
  expect(sides[0].games[0].places[1]).toMatchObject({ kind: 'partial', scratch: 35 + 42, handicap: 63 })
  expect(sides[1].games[0]).toMatchObject({ scratch: 40 + 140, handicap: 126 })
  expect(sides[1].pacers).toMatchObject([{ pins: 40 }])
  expect((await standings()).bowlers.filter(({ games }) => games > 0)).toHaveLength(2)
})

test('a team that does not show forfeits every game with nobody at its console', async ({ alley }) => {
  const { match, start, party, score, result } = await onFirstPair(alley, {
    preset: 'head-to-head',
    rules: { teamSize: 2, gamesPerNight: 3 },
  })
  await start()
  for (const { id } of (await party(2)).bowlers)
    await alley.desk.command(2, { type: 'attend', bowler: id, as: 'absent' })
  for (const game of [1, 2, 3]) {
    if (game > 1) await alley.desk.command(1, { type: 'nextGame' })
    await score(1, 90, 90)
  }
  await eventually(() => result(match)).toMatchObject({ status: 'final', sides: [{ unearned: 16 }, { lost: 16 }] })
})

test('nobody changes a handicap on the lane, and a scorekeeper cannot bowl a match no-tap', async ({ alley }) => {
  const { start, party } = await onFirstPair(alley)
  await start()
  const keeper = await pairConsole(alley, [1, 2])
  const bowler = (await party(1)).bowlers[0].id
  const byDesk = await alley.desk.tryCommand(1, { type: 'setBowler', bowler, handicap: 99 })
  expect(byDesk.body.error.message).toMatch(/comes from the league/)
  expect((await keeper.tryCommand(1, { type: 'setBowler', bowler, noTap: 9 })).status).toBe(403)
})
