import { describe, expect, test } from 'vitest'
import { given } from '../../shared/lane/testing/given.ts'
import { cheerFor } from './cheer.ts'
import { pageAt, pageSize } from './paging.ts'

const times = (count, balls) => `${balls} `.repeat(count)

describe('a celebration', () => {
  const after = (balls, frame) => cheerFor(given(['Ann']).balls(balls).card('Ann'), frame)?.words

  test.each([
    ['X', 1, 'Strike!'],
    ['X X', 2, 'Double!'],
    ['X 7 3 X X X', 5, 'Turkey!'],
    ['X 7', 2, undefined],
    ['- 10', 1, 'Spare!'],
    [`${times(9, '9 -')} X 7 3`, 10, 'Spare!'],
    [`${times(9, '9 -')} 9 1 X`, 10, 'Strike!'],
    [`9 - ${times(11, 'X')}`, 10, '11 in a row!'],
    [times(12, 'X'), 10, 'Perfect game!'],
  ])('after %s is for frame %i: %s', (balls, frame, words) => expect(after(balls, frame)).toBe(words))
})

test('pages are even, and the page with the turn stays longest', () => {
  expect([8, 9, 12, 17, 24].map(pageSize)).toEqual([8, 5, 6, 6, 8])
  expect([0, 1, 2, 3, 4, 5].map((beats) => pageAt(24, 9, beats))).toEqual([1, 1, 1, 2, 0, 1])
})
