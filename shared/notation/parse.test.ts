import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readFrame } from '../scoring/ball.ts'
import { N9, Z9 } from '../scoring/testing/games.ts'
import { MAX_GAME_LENGTH, parseGame, readGame, scoreGame } from './parse.ts'

const NINES = '10|9-|9-|9-|9-|9-|9-|9-|9-|9-'
const X9 = 'X|'.repeat(9)

const marksOf = (text, notation) =>
  scoreGame(text, notation)
    .value.frames.map(({ marks }) => marks.join(''))
    .join(' ')
    .trim()

test.each([
  ['10', 'balls', 'X'],
  ['1 0', 'balls', '1-'],
  ['7/10X', 'balls', '7/ X X'],
  ['x,g;5|f 10', 'balls', 'X -5 F/'],
  ['9– 8— 7−', 'balls', '9- 8- 7-'],
  ['\ufeffX\u00a07\t/\r\n', 'balls', 'X 7/'],
  ['X 72 9', 'frames', 'X 72 9'],
  ['73 05', 'frames', '7/ -5'],
  ['16|', 'frames', '16'],
  ['10|72||', 'frames', '1- 72'],
  ['s81 (7)2', 'frames', '81 72'],
  ['12'.repeat(10), 'frames', '12 '.repeat(10).trim()],
])('%j is read as %s: %s', (text, notation, marks) => {
  expect([scoreGame(text).value.notation, marksOf(text)]).toEqual([notation, marks])
})

test.each(['X||72', 'X|72', 'X 7 2', 'X72', 'X7||2', 'X72||'])('the tenth may be written %s', (tenth) => {
  expect(scoreGame(X9 + tenth, 'frames').value).toMatchObject({ total: 286, complete: true })
})

test('a named notation is obeyed', () => {
  expect([marksOf('10 10', 'balls'), marksOf('10 10', 'frames'), marksOf('16', 'frames')]).toEqual([
    'X X',
    '1- 1-',
    '16',
  ])
})

test('both ways of writing a split mark it', () => {
  expect(
    scoreGame('(8)/ S7 2 8 1')
      .value.frames.map(({ split }) => split)
      .slice(0, 3),
  ).toEqual([true, true, false])
})

describe('mistakes', () => {
  test.each([
    [`${Z9}X 7 4`, 'TOO_MANY_PINS', 40, 'only 3 pins stand'],
    ['10 10 6 6', 'TOO_MANY_PINS', 8, 'only 4 pins stand'],
    ['16', 'TOO_MANY_PINS', 0, 'write 1 6'],
    ['72 78', 'TOO_MANY_PINS', 4, 'Frame 2'],
    ['9'.repeat(400), 'TOO_MANY_PINS', 1, 'only 1 pin stands'],
    ['X /', 'SPARE_ON_FRESH_RACK', 2, 'Frame 2'],
    [`${Z9}X /`, 'SPARE_ON_FRESH_RACK', 38, 'Frame 10'],
    ['- X', 'STRIKE_MID_RACK', 2, 'write /'],
    [`${N9}9 0 5`, 'EXTRA_ROLLS', 40, '1 more ball'],
    [`${X9}72||5`, 'EXTRA_ROLLS', 22, '1 more ball'],
    ['16|5/|54|XX|5/|X|X|X|6/|X||X5', 'BAD_FRAME', 9, '"XX" is more than one frame'],
    ['72 7 72', 'BAD_FRAME', 3, '"7" is not a whole frame'],
    [`${X9}7||/`, 'BAD_FRAME', 18, 'Frame 10'],
    ['X||X', 'BAD_FRAME', 1, 'Frame 2 is empty'],
    ['X 7 ?', 'UNKNOWN_SYMBOL', 4, '"?"'],
    ['X 🎳', 'UNKNOWN_SYMBOL', 2, '"🎳"'],
    ['X\u200b', 'UNKNOWN_SYMBOL', 1, 'U+200B'],
    ['X (8', 'UNKNOWN_SYMBOL', 2, '(8) or S8'],
    ['07', 'UNKNOWN_SYMBOL', 0, 'write 0 7'],
    ['10|72|9-', 'AMBIGUOUS_NOTATION', 0, 'X|72|9- (total 37). For 1 and a miss, write 1-|72|9- (total 19)'],
  ])('%j is %s at %i', (text, code, position, words) => {
    expect(parseGame(text).error).toMatchObject({ code, position, message: expect.stringContaining(words) })
  })

  test('every ball after the end is counted', () => {
    expect(parseGame(`${N9}9 0 5`).error.surplus).toBe(1)
    expect(parseGame('X'.repeat(15)).error).toMatchObject({ position: 12, length: 3, surplus: 3 })
  })

  test('a whole game with two totals is refused with both, until two bars settle it', () => {
    expect(parseGame(NINES).error).toMatchObject({
      code: 'AMBIGUOUS_NOTATION',
      message: expect.stringMatching(/100.*82/),
    })
    expect(scoreGame(`${NINES}||`).value.total).toBe(82)
  })

  test('a text past the limit is refused unread', () => {
    expect(parseGame(' '.repeat(MAX_GAME_LENGTH)).ok).toBe(true)
    expect(parseGame(' '.repeat(MAX_GAME_LENGTH + 1)).error.code).toBe('TOO_LONG')
  })

  test('the balls before a mistake can still be shown', () => {
    expect(readGame('X 7 4').balls).toEqual([[{ pins: 10 }], [{ pins: 7 }]])
  })
})

test('any text gives legal frames, or a mistake inside the text', () => {
  const likely = fc.string({ unit: fc.constantFrom(...'0011235789XX//-F||  ()S'), maxLength: 30 })
  const holds = (text, notation) => {
    const parsed = parseGame(text, notation)
    if (parsed.ok) {
      return void expect(parsed.value.balls.map((balls, index) => readFrame(balls, index + 1).value)).toEqual(
        parsed.value.balls,
      )
    }
    const { position, length } = parsed.error
    expect(position >= 0 && length > 0 && position + length <= text.length).toBe(true)
  }
  const texts = fc.oneof(likely, likely, fc.string({ unit: 'binary' }))
  fc.assert(fc.property(texts, fc.constantFrom('auto', 'balls', 'frames'), holds), { seed: 300, numRuns: 10_000 })
})
