import { describe, expect, test } from 'vitest'
import { given } from '../lane/testing/given.ts'
import { toWin } from './to-win.ts'
import { winnersOf } from './totals.ts'

const times = (count, balls) => `${balls} `.repeat(count)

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
