import { expect, test } from 'vitest'
import { FRESH_RACK } from '../../shared/scoring/rack.ts'
import { scoreFrames } from '../../shared/scoring/score.ts'
import { bowlAt, bowlGame, seeded } from './simulator.ts'

function games(count, player, seed = 1) {
  const random = seeded(seed)
  return Array.from({ length: count }, () => scoreFrames(bowlGame(player, random)))
}

test.each([60, 90, 120, 150, 180, 210, 230])('a player of %i bowls legal games near that average', (average) => {
  const mean = games(600, { average }).reduce((sum, { total }) => sum + total, 0) / 600
  expect(Math.abs(mean - average), `${mean}`).toBeLessThan(8)
})

test('a seed decides every ball', () => {
  expect(games(3, { average: 150 }, 7)).toEqual(games(3, { average: 150 }, 7))
  expect(games(3, { average: 150 }, 7)).not.toEqual(games(3, { average: 150 }, 8))
})

test('a league bowler leaves about a split a game', () => {
  const splits = games(300, { average: 170 }).flatMap(({ frames }) => frames.filter(({ split }) => split))
  expect(splits.length / 300).toBeGreaterThan(0.5)
  expect(splits.length / 300).toBeLessThan(1.5)
})

const firstBalls = (player) => {
  const random = seeded(3)
  return Array.from({ length: 2000 }, () => bowlAt(FRESH_RACK, player, random).standing?.join('-'))
}

test('a left-hander leaves the 7 pin where a right-hander leaves the 10', () => {
  const count = (player, leave) => firstBalls(player).filter((left) => left === leave).length
  expect(count({ average: 190, leftHanded: true }, '7')).toBe(count({ average: 190 }, '10'))
  expect(count({ average: 190 }, '10')).toBeGreaterThan(count({ average: 190 }, '7'))
})

test('bumpers keep the ball out of the gutter', () => {
  expect(firstBalls({ average: 55 })).toContain('1-2-3-4-5-6-7-8-9-10')
  expect(firstBalls({ average: 55, bumpers: true })).not.toContain('1-2-3-4-5-6-7-8-9-10')
})

test('a rack known only by its count gets a count', () => {
  const { pins } = bowlAt({ pins: 3, fresh: false, standing: undefined }, { average: 150 }, seeded(1))
  expect([0, 1, 2, 3]).toContain(pins)
})
