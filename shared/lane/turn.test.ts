import { expect, test } from 'vitest'
import { bakerBowler, matchLane } from './rotation.ts'
import { summariesOf } from './summary.ts'
import { given } from './testing/given.ts'

const NINE_OPEN = '9 - '.repeat(9)

test('the turn passes when a frame is over', () => {
  const lane = given(['Ann', 'Bo'])
  expect(['7', '2', 'X', 'F'].map((ball) => lane.balls(ball).up())).toEqual(['Ann 1.2', 'Bo 1.1', 'Ann 2.1', 'Ann 2.2'])
})

test.each([
  ['9 -', '9-', null],
  ['9 1', '9/', 'Ann 10.3'],
  ['X X X', 'XXX', null],
  ['X 7', 'X7', 'Ann 10.3'],
])('a tenth of %s', (balls, marks, up) => {
  const lane = given(['Ann']).balls(NINE_OPEN + balls)
  expect([lane.card('Ann').frames[9].marks.join(''), lane.up()]).toEqual([marks, up])
})

test('a game that is over takes no ball until the next is started', () => {
  const lane = given(['Ann'], { games: 2 }).balls('X '.repeat(12))
  expect(lane.refusal({ type: 'roll', pins: 1 })).toBe('GAME_OVER')
  lane.when({ type: 'nextGame', after: 1 })
  expect(lane.refusal({ type: 'nextGame', after: 1 })).toBe('STALE')
  expect(lane.card('Ann')).toMatchObject({ total: 0, earlierPins: 300, earlierGames: 1 })
  expect(lane.balls('X').refusal({ type: 'nextGame' })).toBe('GAME_LIMIT')
  expect(lane.when({ type: 'extend', games: 1 }).when({ type: 'nextGame' }).view().game).toBe(3)
})

test('time running out cuts off no game', () => {
  const lane = given(['Ann'], { minutes: 1 })
  for (let game = 1; game <= 6; game++) lane.balls('X '.repeat(12)).when({ type: 'nextGame' })
  expect(lane.events.at(-1).time).toBeGreaterThan(lane.party().limit.until)
  expect(lane.card('Ann').earlierPins).toBe(1800)
})

test('a bowler out of turn finishes their frame, then the order resumes', () => {
  const lane = given(['Ann', 'Bo', 'Cy']).when({ type: 'roll', pins: 4, at: { bowler: 3, frame: 1, ball: 1 } })
  expect(lane.up()).toBe('Cy 1.2')
  expect(lane.balls('2 X X').up()).toBe('Ann 2.1')
})

test('a ball cannot be placed ahead of its bowler', () => {
  const lane = given(['Ann']).balls('X')
  const places = [
    { frame: 1, ball: 2 },
    { frame: 2, ball: 2 },
    { frame: 3, ball: 1 },
  ]
  expect(places.map((place) => lane.refusal({ type: 'roll', pins: 1, at: { bowler: 1, ...place } }))).toEqual(
    Array(3).fill('OUT_OF_TURN'),
  )
})

test('a latecomer catches up, or joins at the current frame and counts in no average', () => {
  const lane = given(['Ann'])
    .balls('X X')
    .when({ type: 'add', bowler: { name: 'Bo' } })
  expect(lane.balls('X').up()).toBe('Bo 2.1')
  lane.balls('X').when({ type: 'add', bowler: { name: 'Cy' }, join: 'currentFrame' })
  lane.balls('X '.repeat(30))
  expect(summariesOf(lane.party()).map(({ total, counts }) => [total, counts])).toEqual([
    [300, true],
    [300, true],
    [240, false],
  ])
})

test('a skipped bowler is passed over, and catches up when back', () => {
  const lane = given(['Ann', 'Bo']).when({ type: 'skip', bowler: 1 }).balls('X X')
  expect(lane.up()).toBe('Bo 3.1')
  expect(lane.when({ type: 'skip', bowler: 1, skipped: false }).up()).toBe('Ann 1.1')
})

test('an abandoned game is kept, marked, and counts in no average', () => {
  const lane = given(['Ann', 'Bo']).balls('7 2 X').when({ type: 'remove', bowler: 1 })
  expect(lane.view().bowlers.map(({ name }) => name)).toEqual(['Bo'])
  expect(summariesOf(lane.party())).toMatchObject([{ line: 1, total: 9, status: 'abandoned', counts: false }])
})

test('a bowler moves to another lane with their frames', () => {
  const lane = given(['Ann', 'Bo'])
    .balls('X 7 2')
    .when({ type: 'open', lane: 2, bowlers: [{ name: 'Cy' }] })
  lane.when({ type: 'moveBowler', bowler: 2, to: 2 })
  expect([lane.marks('Bo', 2), lane.up(), lane.up(2)]).toEqual(['72', 'Ann 2.1', 'Cy 1.1'])
  expect(lane.when({ type: 'moveBowler', lane: 2, bowler: 2, to: 3 }).marks('Bo', 3)).toBe('72')
})

test('no-tap is per bowler, and the log keeps the real count', () => {
  const lane = given([{ name: 'Kid', noTap: 8 }, 'Dad']).balls('8 8')
  expect([lane.marks('Kid'), lane.marks('Dad'), lane.events[1].fact.ball]).toEqual(['X', '8', { pins: 8 }])
})

test('3-6-9 gives those frames', () => {
  const lane = given(['Ann'], { style: '3-6-9' }).balls('9 - '.repeat(7))
  expect([lane.marks('Ann'), lane.card('Ann').total]).toEqual(['9- 9- X 9- 9- X 9- 9- X 9-', 120])
})

test('Baker bowlers share one line, and take frames in turn', () => {
  const lane = given(['Ann', 'Bo', 'Cy'], { style: 'baker', title: 'Splits' }).balls('X '.repeat(10))
  expect([lane.up(), bakerBowler(lane.view().lineup, 10).name]).toEqual(['Splits 10.2', 'Ann'])
})

test('a team changes lanes every frame, and starts a game where it finished the last', () => {
  expect(
    [
      [1, 1],
      [1, 2],
      [1, 10],
      [2, 1],
      [2, 10],
      [3, 1],
    ].map(([game, frame]) => matchLane(7, game, frame)),
  ).toEqual([7, 8, 8, 8, 7, 7])
})

test('a match moves to another pair as one', () => {
  const lane = given(['Ann'], { match: { id: 1, team: 1 } })
  lane
    .when({ type: 'open', lane: 2, bowlers: [{ name: 'Bo' }], match: { id: 1, team: 2 } })
    .when({ type: 'move', to: 3 })
  expect(lane.lanes.map(({ party }) => party?.match.team)).toEqual([undefined, undefined, 1, 2])
})
