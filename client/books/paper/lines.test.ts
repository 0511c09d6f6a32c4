import { expect, test } from 'vitest'
import { makeCell, parseCell } from './cell.ts'
import { linesOf, readLines, shortGames } from './lines.ts'

const RULES = { teamSize: 3, gamesPerNight: 2 }

const score = (position, game, bowler, cell, more = {}) => ({ position, game, bowler, ...parseCell(cell), ...more })

test.each([
  ['0', { kind: 'bowled', pins: 0 }],
  ['300', { kind: 'bowled', pins: 300 }],
  ['a', { kind: 'absent', pins: null }],
  ['a140', { kind: 'absent', pins: 140 }],
  ['v', { kind: 'vacant', pins: null }],
  ['98m3', { kind: 'partial', pins: 98, framesMissed: 3 }],
  ['s171m1', { kind: 'shared', pins: 171, framesMissed: 1 }],
  ['p150', { kind: 'pacer', pins: 150 }],
])('%s is read and written back', (text, written) => {
  expect(parseCell(` ${text.toUpperCase()} `)).toEqual(written)
  expect(makeCell(written)).toBe(text)
})

test.each(['301', '1500', '-5', '15 0', '1.5', 'x', 's', 'm3', 'am3', 'a301', '98m0'])('%s is no score', (text) => {
  expect(parseCell(text)).toBeNull()
})

test('saved scores come back from the grid as they were', () => {
  const saved = [
    score(1, 1, 11, '150'),
    score(1, 2, 19, '160'),
    score(2, 1, 12, '170', { bowledOn: '2026-09-01' }),
    score(2, 2, 12, '98m3'),
    score(3, 1, null, 'v'),
    score(3, 2, 13, 'a'),
    score(1, 1, 18, 'p120'),
  ]
  expect(readLines(linesOf(saved, [11, 12, 13], RULES), RULES)).toEqual({ scores: saved, faults: [] })
})

test('a free place is offered to its own bowler, or else to one with no place', () => {
  const lines = linesOf([score(1, 1, 12, '150')], [11, 12, 13, 14], RULES)
  expect(lines.map(({ bowler }) => bowler)).toEqual([12, 11, 13])
})

test('a score needs a bowler, and a game begun needs every place', () => {
  const [first, second] = linesOf([], [11], RULES)
  const { scores, faults } = readLines(
    [
      { ...first, cells: ['150', ''] },
      { ...second, cells: ['v', '140'] },
    ],
    RULES,
  )
  expect(faults).toEqual(['place 2, game 2: Choose who bowled it.'])
  expect(shortGames(scores, RULES)).toEqual([1])
})
