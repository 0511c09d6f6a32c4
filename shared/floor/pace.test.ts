import { expect, test } from 'vitest'
import { given } from '../lane/testing/given.ts'
import { MINUTE } from '../time.ts'
import { expectedFinish, progressOf } from './pace.ts'

function after(minutes, story) {
  const party = story.view()
  const now = party.openedAt + minutes * MINUTE
  return { left: Math.round((expectedFinish(party, now) - now) / MINUTE), status: progressOf(party, now) }
}

test('a new party is given ten minutes a game for each bowler', () => {
  expect(after(0, given(['Ann', 'Bo'], { games: 3 }))).toEqual({ left: 60, status: 'playing' })
  expect(after(0, given(['Ann', 'Bo'])).left).toBe(40)
})

test("the estimate follows the party's own pace, but not through a long break", () => {
  const halfway = given(['Ann', 'Bo'], { games: 1 }).balls('X '.repeat(10))
  expect([10, 25, 300].map((minutes) => after(minutes, halfway).left)).toEqual([10, 15, 20])
})

test('a party past its time is overdue, and is expected to finish its game', () => {
  const story = given(['Ann'], { minutes: 5 }).balls('X X X X X')
  expect(after(2, story)).toEqual({ left: 3, status: 'playing' })
  expect(after(5, story)).toEqual({ left: 5, status: 'overdue' })
})

test('a party has finished when its last booked game is over', () => {
  expect(after(10, given(['Ann'], { games: 1 }).balls('X '.repeat(12)))).toEqual({ left: 0, status: 'finished' })
  expect(after(10, given(['Ann'], { games: 2 }).balls('X '.repeat(12)))).toEqual({ left: 10, status: 'playing' })
})
