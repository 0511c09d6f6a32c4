import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { getAlley } from '../../shared/api/alley.ts'
import { changeBowler } from '../../shared/api/bowlers.ts'
import { findGames, getParty, getScoreSheet, getSheetLink } from '../../shared/api/history.ts'
import { honoursTopic, listNominees, ruleOnHonour } from '../../shared/api/honours.ts'
import { takeBackImport } from '../../shared/api/records.ts'
import { businessDay } from '../../shared/floor/day.ts'
import { storyOf } from '../../shared/history/story.ts'
import { shiftDay } from '../../shared/time.ts'
import { startLeague } from '../leagues/testing/league.ts'
import { careerFor, correct, enrol, enter, GAME_90, GAME_187, GAME_300, importFile, visit } from './testing/games.ts'

const todayAt = async ({ desk }) => businessDay(Date.now(), await desk.call(getAlley))
const found = async ({ desk }, filter = {}) => (await desk.call(findGames, filter)).games
const totals = async (alley, filter) => (await found(alley, filter)).map(({ total }) => total)
const SOON = { timeout: 20_000 }

test('games are found by bowler, day and lane, newest first', async ({ alley }) => {
  const today = await todayAt(alley)
  const { bowler } = await visit(alley, 'Ann', [GAME_187, GAME_90])
  await visit(alley, 'Bo', [GAME_300], { lane: 2, title: 'Works outing' })
  expect(await found(alley)).toMatchObject([
    { name: 'Bo', total: 300, lane: 2, title: 'Works outing', date: today, counts: true },
    { name: 'Ann', game: 2 },
    { name: 'Ann', game: 1, text: GAME_187, remarks: [] },
  ])
  expect(await totals(alley, { bowler })).toEqual([90, 187])
  expect(await totals(alley, { lane: 2, from: today, to: today })).toEqual([300])
  expect(await totals(alley, { bowler, lane: 2 })).toEqual([])
  expect(await totals(alley, { to: shiftDay(today, -1) })).toEqual([])
  expect(await totals(alley, { from: shiftDay(today, 1) })).toEqual([])
  expect((await alley.desk.attempt(findGames, { after: 'elsewhere' })).status).toBe(400)
})

test('abandoned, holed and special games are marked, and are in no average', async ({ alley }) => {
  const ann = await enrol(alley, 'Ann')
  const first = await visit(alley, ann, [GAME_187, 'X|X|72'])
  await visit(alley, { id: ann, noTap: 9 }, [GAME_300])
  await visit(alley, { id: ann, bumpers: true }, [GAME_90])
  const remarks = async () => (await found(alley)).map((game) => [game.counts, ...game.remarks])
  expect(await remarks()).toEqual([[false, 'Bumpers'], [false, '9-pin no-tap'], [false, 'Abandoned'], [true]])
  expect(await careerFor(alley, ann)).toMatchObject({ games: 1, average: 187 })
  await correct(alley, first, 6, 7)
  expect((await remarks()).at(-1)).toEqual([false, 'A ball is missing'])
  expect(await careerFor(alley, ann)).toMatchObject({ games: 0, average: null })
})

test("a party's log says who corrected what after it left", async ({ alley }) => {
  const left = await visit(alley, 'Ann', [GAME_187])
  await correct(alley, left, 1, 1, 8)
  const { events, senders } = await alley.desk.call(getParty, left)
  const last = storyOf(events).at(-1)
  expect(last).toMatchObject({ words: 'Corrected: Ann, frame 1: 1 6 → 1 8', isCorrection: true, game: 1 })
  expect(senders).toEqual([{ id: last.event.actor, label: expect.stringMatching(/desk/i) }])
  expect(await totals(alley, {})).toEqual([189])
})

test("a guest's link shows that party alone, lasts, and opens nothing else", async ({ alley }) => {
  const { desk, guest, server } = alley
  const party = await desk.open(1, ['Ann'])
  const token = (await guest.call(getSheetLink, { lane: 1 })).path.split('/').at(-1)
  await enter(alley, 1, party.bowlers[0].id, GAME_187)
  await desk.command(1, { type: 'close' })
  const next = await visit(alley, 'Bo', [GAME_90])
  await server.restart()
  expect((await guest.call(getScoreSheet, { token })).games).toMatchObject([{ lines: [{ name: 'Ann', total: 187 }] }])
  for (const wrong of [token.replace(/^\d+/, next.party), token.slice(0, -1), `${party.id}`, '0-']) {
    expect((await guest.attempt(getScoreSheet, { token: wrong })).status).toBe(404)
  }
  expect((await guest.attempt(getSheetLink, { lane: 1, party: party.id })).status).toBe(409)
  expect((await guest.attempt(getParty, { party: party.id })).status).toBe(401)
  expect((await guest.attempt(findGames, {})).status).toBe(401)
})

test('lanes, paper and files all count, and no game counts twice', async ({ alley }) => {
  const today = await todayAt(alley)
  const league = await startLeague(alley, { plan: { firstDate: shiftDay(today, -7) } })
  const ann = league.idOf('Ann')
  const match = league.matches.find(({ week, teams }) => week === 2 && teams.includes(1))
  const lane = match.lane + match.teams.indexOf(1)
  await league.edit(league.paper(1, 1, 160, 140))
  await league.toLanes(match)
  await enter(alley, lane, ann, GAME_187)
  for (const side of [0, 1]) await alley.desk.command(match.lane + side, { type: 'close' })
  const rows = [`Ann,${today},187`, `Ann,${shiftDay(today, -7)},160`, 'Ann,2020-01-15,100']
  const file = await importFile(alley, 'old.csv', 'Bowler,Date,Game 1', ...rows)
  const career = await careerFor(alley, ann)
  expect(career).toMatchObject({ games: 3, pins: 447, rates: { strikes: { games: 1 } } })
  expect(career.byLeague).toMatchObject([
    { key: -1, pins: 100 },
    { key: league.id, pins: 347 },
  ])
  expect(await totals(alley, { league: league.id, bowler: ann })).toEqual([187, 160])
  await league.edit(league.paper(2, 1, 190, 140))
  expect(await careerFor(alley, ann, { league: league.id })).toMatchObject({ games: 2, pins: 350 })
  expect(await found(alley, { lane })).toMatchObject([{ total: 187, counts: false, remarks: ['Replaced'] }])
  await alley.desk.call(takeBackImport, file)
  expect(await careerFor(alley, ann)).toMatchObject({ games: 2, pins: 350 })
})

test('pages of any size give every game of every source once, in order', async ({ alley }) => {
  const today = await todayAt(alley)
  const league = await startLeague(alley, { plan: { firstDate: shiftDay(today, -7) } })
  await league.edit(league.paper(1, 1, 160, 140), league.paper(2, 2, 161, 141))
  await visit(alley, 'Mom', [GAME_187, GAME_90, GAME_300])
  await importFile(
    alley,
    'a.csv',
    'Bowler,Date,Game 1,Game 2',
    `Ivy,${today},101,102`,
    `Ivy,${shiftDay(today, -3)},103,104`,
  )
  await importFile(alley, 'b.txt', `Ivy ${GAME_187}`, `Ivy ${GAME_90}`)
  const all = await found(alley)
  expect(all.map(({ total }) => total)).toEqual([300, 90, 187, 141, 161, 102, 101, 104, 103, 140, 160, 90, 187])
  for (const limit of [1, 2, 5]) {
    let page = await alley.desk.call(findGames, { limit })
    const paged = page.games
    while (page.next) {
      page = await alley.desk.call(findGames, { limit, after: page.next })
      paged.push(...page.games)
    }
    expect(paged).toEqual(all)
  }
  const to = shiftDay(today, -1)
  const first = await alley.desk.call(findGames, { to, limit: 1 })
  const rest = await found(alley, { to, after: first.next })
  expect([...first.games, ...rest].map(({ total }) => total)).toEqual([104, 103, 140, 160])
})

test('an open-play score is on the honour roll only as the desk confirmed it', async ({ alley }) => {
  const { desk, guest } = alley
  const left = await visit(alley, 'Ann', [GAME_300])
  const roll = await guest.follow(honoursTopic)
  expect(roll.value).toEqual([])
  const [{ id, state }] = await desk.call(listNominees)
  expect(state).toBe('waiting')
  await desk.call(ruleOnHonour, { id, confirmed: true })
  await expect.poll(() => roll.value, SOON).toEqual([{ title: 'High game', name: 'Ann', score: 300 }])
  await desk.call(changeBowler, { bowler: left.bowler, name: 'Ann Lee' })
  await expect.poll(() => roll.value[0].name, SOON).toBe('Ann Lee')
  await correct(alley, left, 1, 9, 1)
  await expect.poll(() => roll.value, SOON).toEqual([])
  expect(await desk.call(listNominees)).toMatchObject([{ score: 290, state: 'waiting' }])
  expect((await desk.attempt(ruleOnHonour, { id, confirmed: true })).status).toBe(404)
})

test("a league's scores go on the honour roll by themselves", async ({ alley }) => {
  const league = await startLeague(alley)
  const roll = await alley.guest.follow(honoursTopic)
  const scores = () => roll.value.map(({ score }) => score)
  const [onLanes, onPaper] = league.matches
  await league.edit(league.paper(1, onPaper.teams[0], 210, 120))
  await expect.poll(scores, SOON).toEqual([210, 120])
  const [party] = await league.toLanes(onLanes)
  await enter(alley, onLanes.lane, party.bowlers[0].id, GAME_187)
  await expect.poll(scores, SOON).toEqual([210, 187, 120])
})
