import { expect, test } from 'vitest'
import { summariesOf } from './summary.ts'
import { entriesOf, given } from './testing/given.ts'

test('a strike corrected to 7 leaves a hole, and nobody loses a turn', () => {
  const lane = given(['Ann', 'Bo'])
    .balls(`X X ${'7 2 '.repeat(6)}`)
    .correct('Ann', 1, '7')
  expect([lane.marks('Ann'), lane.up(), lane.card('Ann').holes]).toEqual(['7 72 72 72', 'Ann 5.1', [1]])
  expect(
    lane
      .card('Ann')
      .frames.slice(0, 4)
      .map(({ value, runningTotal }) => [value, runningTotal]),
  ).toEqual([
    [null, null],
    [9, null],
    [9, null],
    [9, null],
  ])
  lane.when({ type: 'roll', pins: 3, at: { bowler: 1, frame: 1, ball: 2 } })
  expect([lane.card('Ann').total, lane.up()]).toEqual([44, 'Ann 5.1'])
})

test('the ball just bowled can be corrected, and its bowler goes on', () => {
  expect(given(['Ann', 'Bo']).balls('X').correct('Ann', 1, '7').up()).toBe('Ann 1.2')
  expect(given(['Ann', 'Bo']).balls('X 3').correct('Ann', 1, '7').balls('3').up()).toBe('Ann 2.1')
})

test('a game with a hole counts in no average until it is filled', () => {
  const lane = given(['Ann']).balls('X '.repeat(12)).correct('Ann', 4, '9').when({ type: 'nextGame' })
  expect(summariesOf(lane.party())).toMatchObject([{ status: 'holed', counts: false }])
  lane.when({ type: 'roll', pins: 1, at: { game: 1, bowler: 1, frame: 4, ball: 2 } })
  expect(summariesOf(lane.party())).toMatchObject([{ status: 'finished', counts: true, total: 279 }])
})

test('a correction must be a frame that could have been bowled', () => {
  const lane = given(['Ann']).balls('X')
  const refusal = (frame, balls) => lane.refusal({ type: 'correct', bowler: 1, frame, balls: entriesOf(balls) })
  expect([refusal(1, '7 4'), refusal(1, 'X 1'), refusal(5, '1')]).toEqual([
    'TOO_MANY_PINS',
    'EXTRA_ROLLS',
    'OUT_OF_TURN',
  ])
})

test('undo takes back balls and corrections, across the end of a game', () => {
  const lane = given(['Ann']).balls('X '.repeat(12)).when({ type: 'nextGame' }).balls('7').correct('Ann', 1, '6')
  const undo = () => lane.when({ type: 'undo' })
  expect([undo().marks('Ann'), undo().marks('Ann')]).toEqual(['7', ''])
  expect([undo().view().game, lane.up()]).toEqual([1, 'Ann 10.3'])
  for (let ball = 0; ball < 11; ball++) undo()
  expect([lane.up(), lane.refusal({ type: 'undo' })]).toEqual(['Ann 1.1', 'NOTHING_TO_UNDO'])
})

test('undo of a named command takes back that one or nothing', () => {
  const lane = given(['Ann']).when({ type: 'roll', id: 'mine', pins: 7 }).when({ type: 'roll', id: 'theirs', pins: 1 })
  expect(lane.refusal({ type: 'undo', of: 'mine' })).toBe('STALE')
  expect(lane.when({ type: 'undo', of: 'theirs' }).marks('Ann')).toBe('7')
})

test('a ball given to the wrong bowler is moved, and the move can be undone', () => {
  const lane = given(['Ann', 'Bo']).balls('7').when({ type: 'reassign', bowler: 1, frame: 1, to: 2 })
  expect([lane.marks('Ann'), lane.marks('Bo'), lane.up()]).toEqual(['', '7', 'Bo 1.2'])
  lane.when({ type: 'undo' })
  expect([lane.marks('Ann'), lane.marks('Bo'), lane.up()]).toEqual(['7', '', 'Ann 1.2'])
})

test('two bowlers who bowled in the wrong order swap the frame', () => {
  const lane = given(['Ann', 'Bo']).balls('X 7 2').when({ type: 'reassign', bowler: 1, frame: 1, to: 2, swap: true })
  expect([lane.marks('Ann'), lane.marks('Bo'), lane.up()]).toEqual(['72', 'X', 'Ann 2.1'])
})

test('a game begun on paper is typed in and carries on', () => {
  const lane = given(['Ann']).when({ type: 'enter', bowler: 1, frames: ['X', '7 3', '4'].map(entriesOf) })
  expect(lane.balls('2').card('Ann').total).toBe(40)
})
