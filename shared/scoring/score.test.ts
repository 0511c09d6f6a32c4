import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { addBall, nextPlace } from './ball.ts'
import { explainFrames } from './explain.ts'
import { THREE_SIX_NINE } from './format.ts'
import { scoreFrames, scoreOn } from './score.ts'
import { anyGame, ballsOf, N9, plainTotals, Z9 } from './testing/games.ts'

const score = (text, format = {}) => scoreFrames(ballsOf(text, format), format)
const column = (scored, key) => scored.frames.map((frame) => frame[key]).filter((cell) => cell !== null)
const SEEDED = { seed: 187, numRuns: 1000 }

test.each([
  ['16|5/|54|3/|5/|X|X|X|6/|X||X5', [7, 22, 31, 46, 66, 96, 122, 142, 162, 187]],
  ['X X X 72 (8)/ F9 X 7/ 9- XX8', [30, 57, 76, 85, 95, 104, 124, 143, 152, 180]],
  ['X F 7', [17, 24]],
  ['X 72 9-', [19, 28, 37]],
  ['X '.repeat(10), [30, 60, 90, 120, 150, 180, 210, 240]],
])('%s runs %j', (text, totals) => expect(column(score(text), 'runningTotal')).toEqual(totals))

test.each([
  ['X'.repeat(12), 300, true],
  ['X'.repeat(10), 240, false],
  ['0 '.repeat(20), 0, true],
  ['X 7', 0, false],
  ['10|10|10', 30, false],
  [`${N9}9 1 9`, 100, true],
  [`${Z9}1 9 10`, 20, true],
  [`${Z9}X X X`, 30, true],
  [`${Z9}X 7 3`, 20, true],
  [`${Z9}F / X`, 20, true],
  ['', 0, false],
])('%s totals %i', (text, total, complete) => expect(score(text)).toMatchObject({ total, complete }))

test('each frame has a value and a bonus', () => {
  const scored = score('10 10 6 4 7 1')
  expect([column(scored, 'value'), column(scored, 'bonus'), scored.total]).toEqual([
    [26, 20, 17, 8],
    [16, 10, 7, 0],
    71,
  ])
})

test('the maximum supposes that every ball clears its rack', () => expect(score('X 7').maxPossible).toBe(280))

test.each([
  ['X 7 3', 'X7/'],
  ['F 10 10', 'F/X'],
  ['0 10 0', '-/-'],
  ['X 0 10', 'X-/'],
  ['X X F', 'XXF'],
])('a tenth of %s is marked %s', (tenth, marks) => expect(score(Z9 + tenth).frames[9].marks.join('')).toBe(marks))

test('no running total follows a hole, though later frames know their value', () => {
  const scored = scoreFrames([[{ pins: 7 }], [{ pins: 7 }, { pins: 2 }]])
  expect(scored.frames[1]).toMatchObject({ value: 9, runningTotal: null })
  expect(scored.total).toBe(9)
})

test('strikes and spares show their arithmetic, or what they wait for', () => {
  expect(explainFrames(ballsOf('X 7/ 9- X X')).slice(0, 6)).toEqual([
    'Frame 1: strike, 10 + 7 + 3 = 20',
    'Frame 2: spare, 10 + 9 = 19',
    null,
    'Frame 4: strike, 10 + 10 + ?, waits for one more ball',
    'Frame 5: strike, 10 + ? + ?, waits for two more balls',
    null,
  ])
})

describe('formats', () => {
  test.each([9, 8, 7])('under %i no-tap that count is a strike, and one fewer is not', (noTap) => {
    expect(score(`${noTap} `.repeat(12), { noTap })).toMatchObject({ total: 300, complete: true })
    expect(score(`${noTap - 1} 1`, { noTap }).total).toBe(noTap)
  })

  test('no-tap keeps the real count, and needs a fresh rack', () => {
    expect(ballsOf('9 0 9', { noTap: 9 })).toEqual([[{ pins: 9 }], [{ pins: 0 }, { pins: 9 }]])
    expect(column(score('9 0 9', { noTap: 9 }), 'value')).toEqual([19, 9])
  })

  test('3-6-9 gives its frames as strikes, and takes no ball in them', () => {
    let frames = []
    while (nextPlace(frames, THREE_SIX_NINE)) frames = addBall(frames, { pins: 4 }, THREE_SIX_NINE).value
    expect(frames.flat()).toHaveLength(14)
    expect(scoreFrames(frames, THREE_SIX_NINE)).toMatchObject({ total: 7 * 8 + 3 * 18, complete: true })
  })

  test('three frames missed at an absent score of 143 give 42', () => {
    expect(scoreFrames([], { missed: [1, 2, 3], absentScore: 143 }).total).toBe(42)
  })
})

describe('any game', () => {
  test('scores as the plain scorer does', () => {
    const agrees = (frames) => {
      const totals = plainTotals(frames.flat().map(({ pins }) => pins))
      const scored = scoreFrames(frames)
      expect(column(scored, 'runningTotal')).toEqual(totals)
      expect(scored).toMatchObject({ total: totals.at(-1) ?? 0, complete: totals.length === 10 })
    }
    fc.assert(fc.property(anyGame(), agrees), SEEDED)
  })

  test.each([{}, { noTap: 8 }, THREE_SIX_NINE])('in format %j reaches its maximum by clearing every rack', (format) => {
    const reaches = (frames) => {
      let best = frames
      for (let place = nextPlace(best, format); place; place = nextPlace(best, format)) {
        best = addBall(best, { pins: place.rack.pins }, format).value
      }
      expect(scoreFrames(best, format).total).toBe(scoreFrames(frames, format).maxPossible)
    }
    fc.assert(fc.property(anyGame(format), reaches), SEEDED)
  })
})

test.for([{}, THREE_SIX_NINE, { noTap: 9 }, { missed: [1, 2, 6, 10], absentScore: 147 }])(
  'scoring on from any part of a game, holes and all, gives what scoring it whole does, with %j',
  (format) => {
    const kept = fc.array(fc.oneof(fc.constant(3), fc.constant(3), fc.nat(3)), { minLength: 10, maxLength: 10 })
    const property = fc.property(anyGame(format), kept, (balls, counts) => {
      const part = balls.map((frame, index) => frame.slice(0, counts[index]))
      const before = scoreFrames(part, format)
      expect(scoreOn(before.frames, balls, format)).toEqual(scoreFrames(balls, format))
      expect(before).toEqual(scoreFrames(part, format))
    })
    fc.assert(property, SEEDED)
  },
)
