import { expect, test } from 'vitest'
import { explainPlace } from './explain.ts'
import { handicapFor } from './handicap.ts'
import { DEFAULT_RULES } from './rules.ts'
import { given } from './testing/season.ts'

const SINGLES = { teamSize: 1 }
const handicaps = (places) => places.map(({ handicap }) => handicap)

test.each([
  [130, { percent: 70 }, 63],
  [149, {}, 63],
  [100, { percent: 0 }, 0],
  [100, { max: 80 }, 80],
  [235, {}, 0],
  [235, { negative: true }, -13],
])('an average of %i under %j has a handicap of %i', (average, rules, handicap) => {
  expect(handicapFor(average, { ...DEFAULT_RULES.handicap, ...rules })).toBe(handicap)
})

test('1,347 pins in 9 games is 149', () => {
  const league = given(SINGLES)
  for (const week of [1, 2, 3]) league.week(week, { Splits: { Ann: '149 150 150' } })
  expect(league.figures('Ann')).toMatchObject({ pins: 1347, games: 9, average: 149, highGame: 150, highSeries: 449 })
})

test('a game not bowled is no zero, and a zero bowled is', () => {
  const league = given(SINGLES).week(1, { Splits: { Ann: '150 . 150' }, Turkeys: { Bo: '150 0 150' } })
  expect([league.figures('Ann').average, league.figures('Bo').average]).toEqual([150, 100])
})

test('the entering average holds until nine games were bowled before the night', () => {
  const league = given(SINGLES, { Ann: 150 })
  for (const week of [1, 2, 3, 4]) league.week(week, { Splits: { Ann: '200 200 200' } })
  expect([1, 2, 3, 4].map((week) => league.place(week, 'Splits')[0].average.value)).toEqual([150, 150, 150, 200])
})

test('a handicap never changes within a night, even when the ninth game falls in it', () => {
  const league = given(SINGLES, { Ann: 150 })
    .week(1, { Splits: { Ann: '200 200 200' } })
    .week(2, { Splits: { Ann: '200 200 200' } })
    .week(3, { Splits: { Ann: '200 200 a' } })
    .week(4, { Splits: { Ann: '200 300 100' } })
    .week(5, { Splits: { Ann: '300 0 300' } })
  expect(handicaps(league.place(4, 'Splits'))).toEqual([63, 63, 63])
  expect(handicaps(league.place(5, 'Splits'))).toEqual([18, 18, 18])
})

test("a bowler with no average takes the night's own", () => {
  const places = given(SINGLES)
    .week(1, { Splits: { Ann: '100 150 200' } })
    .place(1, 'Splits')
  expect(handicaps(places)).toEqual([63, 63, 63])
  expect(places[0].average.source).toBe('night')
})

test("a team's handicap is the sum of its bowlers'", () => {
  const entering = { Ann: 133, Bo: 159, Cy: 145, Di: 153, Ed: 194 }
  const lines = Object.fromEntries(Object.keys(entering).map((name) => [name, '150']))
  const league = given({ teamSize: 5, handicap: { basis: 230 } }, entering).week(1, { Splits: lines })
  expect(league.side(1, 'Splits').games[0].handicap).toBe(327)
})

test.each([
  ['an absent 150', 150, 'a', 140, 63],
  ['a vacancy', 150, 'v', 120, 90],
  ['an absent bowler with no average', undefined, 'a', 120, 90],
  ['a stated absent score', 150, 'a131', 131, 63],
  ['a stated absent score with no average', undefined, 'a140', 140, 63],
  ['three frames missed at an absent score of 143', 153, '100+3', 142, 60],
])('what %s counts', (_, average, cell, scratch, handicap) => {
  const league = given({ teamSize: 2 }, { Ann: average }).week(1, { Splits: { Ann: cell, Bo: '150' } })
  expect(league.place(1, 'Splits')[0]).toMatchObject({ scratch, handicap })
})

test.each([
  ['180', 180, 1],
  ['a', 140, 0],
  ['v', 120, 0],
  ['100+5', 170, 0],
  ['s180', 180, 0],
  ['p180', 120, 0],
])('a score of %s gives the team %i pins and the average %i games', (cell, pins, games) => {
  const league = given({ teamSize: 2, gamesPerNight: 1 }, { Ann: 150 }).week(1, { Splits: { Ann: cell, Bo: '100' } })
  expect(league.row('Splits').scratchPins).toBe(100 + pins)
  expect(league.figures('Ann')).toMatchObject({ games, highGame: games > 0 ? pins : null })
})

test('a pre-bowl earns its points in its week, and uses and feeds averages by its date', () => {
  const league = given({ ...SINGLES, gamesPerNight: 1 })
    .week(1, { Splits: { Ann: '100' }, Turkeys: { Bo: '150' } })
    .week(2, { Splits: { Ann: '160' }, Turkeys: { Bo: '150' } })
    .week(3, { Splits: {}, Turkeys: { Bo: '150' } })
    .enter(3, 'Splits', { Ann: '200' }, '2026-09-10')
  expect([2, 3].map((week) => league.place(week, 'Splits')[0].average.value)).toEqual([150, 100])
  expect(league.row('Splits').weeks.map(({ won }) => won)).toEqual([0, 2, 2])
})

test("a late make-up changes no other week's winner", () => {
  const league = given({ ...SINGLES, gamesPerNight: 1 })
    .week(1, { Splits: { Ann: '150' }, Turkeys: { Bo: '150' } })
    .week(2, { Splits: {}, Turkeys: {} })
    .week(3, { Splits: { Ann: '151' }, Turkeys: { Bo: '150' } })
  const others = () => [1, 3].map((week) => league.match(week, 'Splits'))
  const before = others()
  league.enter(2, 'Splits', { Ann: '290' }, '2026-09-25').enter(2, 'Turkeys', { Bo: '90' }, '2026-09-25')
  expect(others()).toEqual(before)
  expect([2, 3].map((week) => league.points(week, 'Splits')[0])).toEqual([2, 2])
  expect(league.figures('Ann').next.value).toBe(197)
})

test('carried pins and games start an average, and a ruling overrides it for its weeks', () => {
  const league = given({ ...SINGLES, gamesPerNight: 1 }, { Ann: 120 })
  for (const week of [10, 11, 12]) league.week(week, { Splits: { Ann: '170' } })
  league.bowler('Ann').carried = { pins: 27 * 170, games: 27 }
  league.season.rulings.push({ type: 'average', week: 11, lastWeek: 11, bowler: 1, average: 199, reason: '' })
  expect([10, 11, 12].map((week) => league.place(week, 'Splits')[0].average.value)).toEqual([170, 199, 170])
  expect(league.figures('Ann', { week: 10 }).games).toBe(28)
})

test('a figure shows its arithmetic', () => {
  const league = given({ teamSize: 2 }, { Ann: 153 }).week(1, { Splits: { Ann: '100+3', Bo: '150' } })
  expect(explainPlace(league.place(1, 'Splits')[0], league.season.rules)).toEqual([
    'Bowled 100 + 3 missed frames × 143 ÷ 10 (42) = 142',
    'The entering average of 153 holds until 9 league games (0 so far)',
    'Handicap: (220 − 153) × 90% = 60, fraction dropped',
    '142 + 60 = 202 with handicap',
  ])
})
