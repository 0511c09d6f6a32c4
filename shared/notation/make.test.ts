import fc from 'fast-check'
import { expect, test } from 'vitest'
import { THREE_SIX_NINE } from '../scoring/format.ts'
import { scoreFrames } from '../scoring/score.ts'
import { anyGame, ballsOf, N9 } from '../scoring/testing/games.ts'
import { makeGame } from './make.ts'
import { parseGame, scoreGame } from './parse.ts'

const SEEDED = { seed: 187, numRuns: 1000 }

test.each([
  ['1 6 5 5 5 4 3 7 5 5 10 10 10 6 4 10 10 5', '16|5/|54|3/|5/|X|X|X|6/|X||X5'],
  [`${N9}0 0`, `${'9-|'.repeat(9)}--||`],
  [`${N9}9 1 9`, `${'9-|'.repeat(9)}9/||9`],
  ['(8) 2 F 9 1 0', '(8)/|F9|1-'],
  ['1 6', '16|'],
  ['', ''],
])('%s is written %s', (balls, frames) => {
  expect([makeGame(ballsOf(balls), 'frames'), makeGame(ballsOf(frames), 'balls')]).toEqual([frames, balls])
})

test.each(['balls', 'frames'])('any game written as %s reads back the same, named or not', (notation) => {
  const returns = (balls) => {
    const text = makeGame(balls, notation)
    expect([ballsOf(text), parseGame(text, notation).value.balls]).toEqual([balls, balls])
  }
  fc.assert(fc.property(anyGame(), returns), SEEDED)
})

test.each([{ noTap: 8 }, THREE_SIX_NINE])('a finished game in format %j is written with its score', (format) => {
  const finished = anyGame(format).filter((balls) => scoreFrames(balls, format).complete)
  const keeps = (balls, notation) =>
    expect(scoreGame(makeGame(balls, notation, format)).value).toMatchObject(scoreFrames(balls, format))
  fc.assert(
    fc.property(finished, fc.constantFrom('balls', 'frames'), (...game) => void keeps(...game)),
    SEEDED,
  )
})

test('a hole is written so that it cannot be misread', () => {
  const text = makeGame([[{ pins: 7 }], [{ pins: 2 }, { pins: 0 }]])
  expect([text, parseGame(text).ok]).toEqual(['7?|2-', false])
})
