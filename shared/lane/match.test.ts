import { expect, test } from 'vitest'
import { summariesOf } from './summary.ts'
import { given } from './testing/given.ts'

const league = { absentScore: 140, vacancy: { score: 120, handicap: 90 } }
const member = (name, more = {}) => ({ name, handicap: 63, league, ...more })
const match = { id: 1, team: 1 }
const GUTTER_GAME = '0 '.repeat(20)

test('a match keeps others off its pair, and needs a whole pair to move to', () => {
  const alley = given([member('Ann')], { match })
  const walkIn = { type: 'open', bowlers: [{ name: 'Zed' }] }
  expect(alley.refusal({ ...walkIn, lane: 2 })).toBe('LANE_BUSY')
  alley.when({ ...walkIn, lane: 4 })
  expect(alley.refusal({ type: 'move', lane: 4, to: 2 })).toBe('LANE_BUSY')
  expect(alley.refusal({ type: 'move', to: 3 })).toBe('LANE_BUSY')
})

test('a team bowls its match once, beside its opponent', () => {
  const alley = given([member('Ann')], { match })
  const open = (lane, team) => alley.refusal({ type: 'open', lane, bowlers: [member('Bo')], match: { id: 1, team } })
  expect([open(2, 1), open(3, 2), open(2, 2)]).toEqual(['NOT_POSSIBLE', 'NOT_POSSIBLE', undefined])
})

test('a party scores for the places that it was given', () => {
  const alley = given([member('Ann'), member('Bo')], { match: { ...match, places: [1, 3] } })
  alley.when({ type: 'reorder', order: [2, 1] }).balls(GUTTER_GAME + GUTTER_GAME)
  expect(summariesOf(alley.party()).map(({ line, position }) => `${line} at ${position}`)).toEqual(['2 at 1', '1 at 3'])
})

test('an unfilled place takes only a substitute, and is not benched', () => {
  const vacancy = member('Vacancy', { away: 'vacant', league: { ...league, unfilled: true } })
  const alley = given([member('Ann'), vacancy], { match })
  expect(alley.refusal({ type: 'attend', bowler: 2, as: 'present' })).toBe('NOT_POSSIBLE')
  alley.when({ type: 'substitute', bowler: 2, by: { name: 'Newt' } })
  expect(alley.card('Newt')).toMatchObject({ status: 'bowling', handicap: 90, pacer: false })
  expect(alley.party().bench).toEqual([])
  expect(alley.refusal({ type: 'attend', bowler: 3, as: 'absent' })).toBeUndefined()
})

test('a name from the bench is that bowler, who in place of a pacer is a pacer', () => {
  const alley = given([member('Ann'), 'Pacer'], { match, bench: [member('Vic')] })
  alley.when({ type: 'substitute', bowler: 2, by: { name: 'vic' } })
  expect(alley.card('Vic')).toMatchObject({ id: 3, pacer: true })
})

test('a substitute bowls for one team at a time', () => {
  const bench = [{ id: 50, league }]
  const alley = given([member('Ann')], { match, bench })
  alley.when({ type: 'open', lane: 2, bowlers: [member('Bo')], bench, match: { id: 1, team: 2 } })
  alley.when({ type: 'substitute', bowler: 1, by: 50 })
  expect(alley.refusal({ type: 'substitute', lane: 2, bowler: 2, by: 50 })).toBe('NOT_POSSIBLE')
})

test('a new handicap leaves a finished vacancy a vacancy', () => {
  const alley = given([member('Ann'), member('Bo', { away: 'vacant' })], { match }).balls(GUTTER_GAME)
  alley.when({ type: 'attend', bowler: 2, as: 'present' }).when({ type: 'setBowler', bowler: 2, handicap: 50 })
  expect(summariesOf(alley.party())[1]).toMatchObject({ kind: 'vacant', total: 120, handicap: 90 })
})

test('someone who leaves in mid-game is absent for the rest of it, and no vacancy', () => {
  const alley = given([member('Ann'), member('Bo')], { match }).balls('5 0')
  expect(alley.refusal({ type: 'attend', bowler: 1, as: 'vacant' })).toBe('NOT_POSSIBLE')
  alley.when({ type: 'attend', bowler: 1, as: 'absent' })
  expect(alley.card('Ann')).toMatchObject({ total: 5 + 126, handicap: 63 })
})
