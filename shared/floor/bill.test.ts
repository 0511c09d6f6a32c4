import { expect, test } from 'vitest'
import { given } from '../lane/testing/given.ts'
import { MINUTE } from '../time.ts'
import { visitOf } from './bill.ts'

const billOf = (story, lane = 1) => {
  const { party } = story.lanes[lane - 1]
  return visitOf(party, party.openedAt + 45 * MINUTE)
}

test('whole games, and the frames of those left unfinished', () => {
  const story = given(['Ann', 'Bo'], { games: 2 }).balls('X '.repeat(24)).when({ type: 'nextGame' }).balls('X 7 2 4')
  expect(billOf(story)).toMatchObject({ bowlers: 2, games: 2, frames: 3, minutes: 45, sold: 'games' })
})

test('a latecomer pays for the frames they bowled', () => {
  const story = given(['Ann'])
    .balls('X X X X X')
    .when({ type: 'add', bowler: { name: 'Bo' }, join: 'currentFrame' })
  expect(billOf(story.balls('X '.repeat(14)))).toMatchObject({ bowlers: 2, games: 1, frames: 5 })
})

test('someone who left is still on the bill, and someone who moved is on the bill of their new lane', () => {
  const story = given(['Ann', 'Bo', 'Cy']).balls('X X X').when({ type: 'remove', bowler: 2 })
  story.when({ type: 'moveBowler', bowler: 3, to: 2 })
  expect(billOf(story)).toMatchObject({ names: ['Ann', 'Bo'], frames: 2 })
  expect(billOf(story, 2)).toMatchObject({ names: ['Cy'], frames: 1 })
})

test('a Baker game is one game, and a game with a hole is still a game', () => {
  expect(billOf(given(['Ann', 'Bo'], { style: 'baker' }).balls('X '.repeat(12)))).toMatchObject({
    bowlers: 2,
    games: 1,
  })
  expect(billOf(given(['Ann']).balls('X '.repeat(12)).correct('Ann', 1, '7'))).toMatchObject({ games: 1, frames: 0 })
})
