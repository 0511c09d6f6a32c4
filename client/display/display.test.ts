import { describe, expect, test } from 'vitest'
import { given } from '../../shared/lane/testing/given.ts'
import { cheerFor } from './cheer.ts'
import { pageAt, pageSize } from './paging.ts'
import { toWin } from './to-win.ts'
import { winnersOf } from './totals.ts'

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

describe('what wins', () => {
  /** Ann has finished with 90 and her handicap. Bo is in the tenth with 81. */
  const tenth = (handicap) => given([{ name: 'Ann', handicap }, 'Bo']).balls(times(19, '9 -'))

  test.each([
    [-10, '', 'Cannot be caught'],
    [-3, '', 'Wins with 7 pins'],
    [0, '', 'Wins with a spare'],
    [5, '7', 'Wins with a spare and 5 pins'],
    [15, 'X', 'Wins with a strike and 5 pins'],
    [21, '', 'Ties with three strikes'],
    [22, '', null],
  ])('against a handicap of %i, after "%s": %s', (handicap, balls, words) =>
    expect(toWin(tenth(handicap).balls(balls).view())).toBe(words),
  )

  test('is not promised while a later bowler could still pass it', () => {
    const story = given(['Ann', { name: 'Bo', handicap: 1 }]).balls(times(18, '9 -'))
    expect([story.up(), toWin(story.view())]).toEqual(['Ann 10.1', null])
  })

  test('is nobody until the game is over, and then counts the handicap', () => {
    const story = tenth(5)
    expect(winnersOf(story.view())).toEqual([])
    expect(winnersOf(story.balls('9 1 3').view())).toMatchObject([{ name: 'Ann', total: 90 }])
  })
})

test('pages are even, and the page with the turn stays longest', () => {
  expect([8, 9, 12, 17, 24].map(pageSize)).toEqual([8, 5, 6, 6, 8])
  expect([0, 1, 2, 3, 4, 5].map((beats) => pageAt(24, 9, beats))).toEqual([1, 1, 1, 2, 0, 1])
})
