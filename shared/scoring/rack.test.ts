import { expect, test } from 'vitest'
import { addBall, readFrame } from './ball.ts'
import { ALL_PINS, legalPins, nextRack } from './rack.ts'
import { scoreFrames } from './score.ts'
import { isSplit } from './split.ts'
import { ballsOf, Z9 } from './testing/games.ts'

function ways(frame, balls = []) {
  const rack = nextRack(balls, frame)
  return rack ? legalPins(rack).reduce((sum, pins) => sum + ways(frame, [...balls, { pins }]), 0) : 1
}

test('there are 66 legal frames and 241 legal tenths', () => {
  expect([ways(1), ways(9), ways(10)]).toEqual([66, 66, 241])
  expect(BigInt(ways(1)) ** 9n * BigInt(ways(10))).toBe(5_726_805_883_325_784_576n)
})

test('387 of the 1,024 leaves are splits', () => {
  const leaves = Array.from({ length: 1024 }, (_, bits) => ALL_PINS.filter((pin) => bits & (1 << (pin - 1))))
  expect(leaves.filter(isSplit)).toHaveLength(387)
})

test.each([
  ['7-10', true],
  ['3-10', true],
  ['5-6', true],
  ['9-10', true],
  ['2-8', false],
  ['6-10', false],
  ['1-2-10', false],
])('whether %s is a split: %s', (leave, split) => expect(isSplit(leave.split('-').map(Number))).toBe(split))

test('a mark by hand overrules the leave, and only a first ball leaves a split', () => {
  const isMarked = (...entries) => scoreFrames([readFrame(entries, 1).value]).frames[0].split
  expect(isMarked({ standing: [7, 10] })).toBe(true)
  expect(isMarked({ standing: [7, 10], split: false })).toBe(false)
  expect(isMarked({ standing: [2, 8], split: true })).toBe(true)
  expect(isMarked({ pins: 0 }, { standing: [7, 10] })).toBe(false)
})

test('each rack of the tenth can leave a split', () => {
  expect(scoreFrames(ballsOf(`${Z9}(8) 2 (7)`)).frames[9]).toMatchObject({ split: true, circled: [0, 2] })
})

test.each([
  [[{ pins: 7 }, { pins: 4 }], 'TOO_MANY_PINS'],
  [[{ pins: -1 }], 'BAD_BALL'],
  [[{ pins: 1.5 }], 'BAD_BALL'],
  [[{}], 'BAD_BALL'],
  [[{ standing: [11] }], 'BAD_BALL'],
  [[{ standing: [7], pins: 8 }], 'BAD_BALL'],
  [[{ standing: [7, 10] }, { standing: [8] }], 'BAD_BALL'],
  [[{ pins: 10 }, { pins: 0 }], 'EXTRA_ROLLS'],
])('the frame %j is refused', (entries, code) => expect(readFrame(entries, 1).error.code).toBe(code))

test('a finished game takes no ball', () => {
  expect(addBall(ballsOf(`${Z9}9 0`), { pins: 0 }).error.code).toBe('EXTRA_ROLLS')
})
