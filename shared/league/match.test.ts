import { expect, test } from 'vitest'
import { DEFAULT_RULES, legalLineupOf, PRESETS, pointsOffered } from './rules.ts'
import { given } from './testing/season.ts'

const SCRATCH = { handicap: { percent: 0 } }
const HEAD_TO_HEAD = { game: 1, series: 1, bowlerGame: 1, bowlerSeries: 1 }
const FOUR = { Ann: 150, Bo: 160, Cy: 170, Di: 180 }
const withAnn = (Ann) => ({ Ann, Bo: '150 150 150', Cy: '160 160 160', Di: '170 170 170' })

test('the presets offer 4, 7 and, for teams of four, 24 points', () => {
  expect(Object.values(PRESETS).map((points) => pointsOffered({ ...DEFAULT_RULES, points }))).toEqual([4, 7, 24])
})

test('a legal line-up is 3 of 5, 2 of 4, 2 of 3 and 1 of 2', () => {
  expect([5, 4, 3, 2].map((teamSize) => legalLineupOf({ ...DEFAULT_RULES, teamSize }))).toEqual([3, 2, 2, 1])
})

test('points go by pins with handicap, and a tie splits them', () => {
  const league = given({ teamSize: 1 }, { Ann: 150, Bo: 200 }).week(1, {
    Splits: { Ann: '150 151 140' },
    Turkeys: { Bo: '195 195 195' },
  })
  expect([league.points(1, 'Splits'), league.points(1, 'Turkeys')]).toEqual([
    [1.5, 2.5, 0],
    [2.5, 1.5, 0],
  ])
})

test.each([
  ['140 140 140', [4, 0, 0]],
  ['139 140 140', [2, 0, 2]],
  ['139 140 141', [3, 0, 1]],
])('against a bye, 620 earns a game and 1,860 the series: %s', (games, points) => {
  const league = given({}, FOUR).week(1, { Splits: withAnn(games) })
  expect(league.points(1, 'Splits')).toEqual(points)
  expect(league.row('Splits').percent).toBe(points[0] * 25)
  expect(league.side(1, 'Splits')).toMatchObject({ games: [{ target: 620 }, {}, {}], series: { target: 1860 } })
})

test('an absent bowler counts for the team against a bye, but earns no head-to-head point', () => {
  const league = given({ points: HEAD_TO_HEAD }, FOUR).week(1, { Splits: withAnn('a a a') })
  expect(league.points(1, 'Splits')).toEqual([16, 0, 4])
  expect([league.figures('Ann').points, league.figures('Bo').points]).toEqual([0, 4])
})

test('a substitute in game 2 takes the same head-to-head place', () => {
  const league = given({ ...SCRATCH, teamSize: 2, points: HEAD_TO_HEAD }).week(1, {
    Splits: { Ann: '100 . .', Bo: '200 200 200', 'Sub@1': '. 160 160' },
    Turkeys: { Cy: '150 150 150', Di: '190 190 190' },
  })
  expect(league.place(1, 'Splits').map(({ point }) => [point.against, point.won])).toEqual([
    [150, 0],
    [150, 1],
    [150, 1],
  ])
  expect(league.side(1, 'Splits').placeSeries.map(({ scratch, point }) => [scratch, point.won])).toEqual([
    [420, 0],
    [600, 1],
  ])
  expect(league.figures('Sub')).toMatchObject({ games: 2, average: 160, points: 2 })
})

test('a team that does not show is charged its losses, head-to-head ones too', () => {
  const league = given({ points: HEAD_TO_HEAD }, { ...FOUR, Ed: 220 }).week(1, {
    Splits: withAnn('139 140 140'),
    Turkeys: { Ed: 'a a a', Flo: 'a a a', Gus: 'a a a', Hal: 'a a a' },
  })
  expect(league.row('Turkeys')).toMatchObject({ won: 0, lost: 20, unearned: 0, scratchPins: 0, handicapPins: 0 })
  expect(league.points(1, 'Splits')).toEqual([16, 0, 4])
})

test('a team forfeits only the game for which it is short, and counts zero for it', () => {
  const league = given({ ...SCRATCH, teamSize: 3 }, { Ann: 150, Bo: 150, Cy: 150, Di: 99, Ed: 99, Flo: 99 }).week(1, {
    Splits: { Ann: '200 200 200', Bo: 'a 200 200', Cy: 'a a a' },
    Turkeys: { Di: '100 100 100', Ed: '100 100 100', Flo: '100 100 100' },
  })
  expect(league.side(1, 'Splits').games.map(({ total }) => total)).toEqual([0, 540, 540])
  expect(league.points(1, 'Splits')).toEqual([3, 1, 0])
  expect(league.figures('Ann').games).toBe(3)
})

test('a team that bowled one short has a vacancy', () => {
  const league = given({ teamSize: 2 }).week(1, { Splits: { Ann: '150 150 150' } })
  expect(league.place(1, 'Splits', 2)[0]).toMatchObject({ kind: 'vacant', total: 210 })
})

test.each([
  ['150 150 150', 'final', 4],
  ['150 150 .', 'provisional', 2],
  ['150 150? 150', 'provisional', 4],
  ['. . .', 'provisional', 0],
])('against a full score sheet, %s is %s with %i points', (games, status, won) => {
  const league = given({ ...SCRATCH, teamSize: 1 }).week(1, { Splits: { Ann: games }, Turkeys: { Bo: '99 99 99' } })
  expect([league.match(1, 'Splits').status, league.points(1, 'Splits')[0]]).toEqual([status, won])
  expect(league.standings().provisional).toBe(status === 'provisional')
})
