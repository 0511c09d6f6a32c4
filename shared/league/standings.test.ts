import { expect, test } from 'vitest'
import { openBooks } from './books.ts'
import { highsOf } from './highs.ts'
import { rollOver } from './roll-over.ts'
import { applyRulesFile, makeRulesFile } from './rules-file.ts'
import { rulesFileSchema } from './rules-file-schema.ts'
import { standings } from './standings.ts'
import { given } from './testing/season.ts'

const ONE_GAME = { teamSize: 1, gamesPerNight: 1 }
const LEVEL = { Ann: 150, Bo: 150 }
const night = (Ann, Bo) => ({ Splits: { Ann }, Turkeys: { Bo } })
const table = (league, options?) => league.standings(options).teams.map(({ team, won }) => `${team} ${won}`)

test.each([
  ['handicapPins', ['Splits', 'Sleepers']],
  ['scratchPins', ['Sleepers', 'Splits']],
])("tied teams follow the league's tie-break: %s", (tieBreak, order) => {
  const league = given({ ...ONE_GAME, tieBreak }, { Ann: 100, Bo: 200, Cy: 200, Di: 200 }).week(1, {
    ...night('150', '100'),
    Sleepers: { Cy: '210' },
    Washouts: { Di: '101' },
  })
  expect(league.standings().teams.slice(0, 2)).toMatchObject(order.map((team, at) => ({ team, won: 2, place: at + 1 })))
})

test('teams level on points and pins share a place', () => {
  const { teams } = given(ONE_GAME, LEVEL).week(1, night('150', '150')).standings()
  expect(teams.map(({ place }) => place)).toEqual([1, 1])
})

test('a split season restarts the points and carries the averages', () => {
  const league = given(ONE_GAME, LEVEL)
    .week(1, night('200', '100'))
    .week(2, night('100', '130'), { restartsPoints: true })
  expect(table(league)).toEqual(['Turkeys 2', 'Splits 0'])
  expect(table(league, { week: 1 })).toEqual(['Splits 2', 'Turkeys 0'])
  expect(table(league, { wholeSeason: true })).toEqual(['Splits 2', 'Turkeys 2'])
  expect(league.figures('Ann')).toMatchObject({ games: 2, average: 150 })
})

test('a league starts in mid-season from carried points and pins', () => {
  const league = given(ONE_GAME, LEVEL).week(10, night('200', '100'))
  league.team('Turkeys').carried = { won: 11.5, lost: 6.5, unearned: 0, scratchPins: 1400, handicapPins: 1967 }
  expect(league.standings().teams[0]).toMatchObject({ team: 'Turkeys', won: 11.5, lost: 8.5, scratchPins: 1500 })
})

test('a team that withdraws becomes a bye, and its earlier matches stand', () => {
  const league = given(ONE_GAME, LEVEL).week(1, night('100', '200')).week(2, night('139', '.'))
  league.team('Turkeys').withdrawnFrom = 2
  expect(league.row('Splits')).toMatchObject({ won: 0, lost: 2, unearned: 2, provisional: false })
  expect(league.row('Turkeys')).toMatchObject({ won: 2, lost: 0, withdrawn: true })
})

test('a rule holds from its week on, and a ruling replaces a week of points', () => {
  const league = given(ONE_GAME, LEVEL)
  for (const week of [1, 2, 3]) league.week(week, night('200', '100'))
  league.season.ruleChanges.push({ week: 2, rules: { points: { game: 3 } } })
  league.season.rulings.push({ type: 'points', week: 3, team: 1, won: 0.5, lost: 3.5, unearned: 0, reason: '' })
  expect(league.row('Splits').weeks.map(({ won }) => won)).toEqual([2, 4, 0.5])
})

test('pins pre-bowled for a later week break no tie before it', () => {
  const league = given(ONE_GAME, LEVEL)
    .week(1, night('150', '150'))
    .week(2, night('.', '.'))
    .enter(2, 'Turkeys', { Bo: '200' }, '2026-09-10')
  expect(league.standings()).toMatchObject({ week: 1, teams: [{ place: 1 }, { place: 1, scratchPins: 150 }] })
  expect(league.figures('Bo').average).toBe(175)
})

test('a prize needs two thirds of the games and a whole game of your own, within a division', () => {
  const league = given({ ...ONE_GAME, teamSize: 2 }, { ...LEVEL, Cy: 150, Di: 150 })
    .week(1, { Splits: { Ann: 's280', Bo: '250' }, Turkeys: { Cy: '180', Di: '120' } })
    .week(2, { Splits: { Ann: '170', Bo: 'a' }, Turkeys: { Cy: '160', Di: '120' } })
    .week(3, { Splits: { Ann: '190', Bo: 'a' }, Turkeys: { Cy: '160', Di: '120' } })
  league.bowler('Di').division = 'Juniors'
  const { gamesNeeded, lists } = highsOf(openBooks(league.season), 3, 5)
  const games = lists.filter((list) => list.of === 'bowler' && list.what === 'game' && !list.withHandicap)
  expect(gamesNeeded).toBe(2)
  expect(games.map(({ entries }) => entries.map((it) => [it.name, it.total, it.rank ?? it.ineligible]))).toEqual([
    [
      ['Ann', 280, 'Shared with a substitute'],
      ['Bo', 250, '1 game bowled, of the 2 needed'],
      ['Ann', 190, 1],
      ['Cy', 180, 2],
    ],
    [['Di', 120, 1]],
  ])
})

test('the next season enters with the final averages, less a team that withdrew', () => {
  const league = given(ONE_GAME, LEVEL).week(1, night('181', 'a')).week(2, night('180', '.'))
  league.team('Turkeys').withdrawnFrom = 2
  expect(rollOver(league.season)).toMatchObject({
    teams: [{ name: 'Splits' }],
    bowlers: [
      { name: 'Ann', team: 1, enteringAverage: 180 },
      { name: 'Bo', team: null, enteringAverage: 150 },
    ],
    scores: [],
  })
})

test('a rules file holds all that the scores do not', () => {
  const sheet = (...terms) =>
    given(...terms)
      .week(1, night('200', '100'))
      .week(2, night('100', '190'))
  const { season, team, bowler } = sheet({ ...ONE_GAME, handicap: { percent: 80 } }, LEVEL)
  season.weeks[1].restartsPoints = true
  season.ruleChanges.push({ week: 2, rules: { tieBreak: 'scratchPins' } })
  season.rulings.push({ type: 'average', week: 2, bowler: 2, average: 210, reason: 'Rerated' })
  team('Splits').carried = { won: 3, lost: 1, unearned: 0, scratchPins: 300, handicapPins: 420 }
  bowler('Ann').carried = { pins: 300, games: 2 }
  const file = rulesFileSchema.parse(JSON.parse(JSON.stringify(makeRulesFile(season))))
  const again = applyRulesFile(sheet().season, file).value
  for (const week of [1, 2]) expect(standings(again, { week })).toEqual(standings(season, { week }))
})
