import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MINUTE } from '../time.ts'
import { expectedStay } from './pace.ts'
import { offersFor } from './waiting.ts'

/** Times are minutes from now. */
const floorOf = ({ freeIn, holds = [], broken = [], waiting }) => ({
  now: 0,
  lanes: freeIn.map((minutes, index) => ({ lane: index + 1, freeAt: minutes === null ? null : minutes * MINUTE })),
  outages: broken.map((lane) => ({ lane })),
  bookings: holds.map(([lane, from, length]) => ({ lanes: [lane], from: from * MINUTE, to: (from + length) * MINUTE })),
  waiting: waiting.map((wish) => ({ bowlers: 4, lanes: 1, ...wish })),
})

const offers = (alley) =>
  offersFor(floorOf(alley)).map((offer) => offer && `${offer.lanes} in ${Math.round(offer.at / MINUTE)}`)

test('parties get lanes in the order that they come free', () => {
  const hour = { minutes: 60 }
  expect(offers({ freeIn: [40, 10], waiting: [hour, hour, hour] })).toEqual(['2 in 10', '1 in 40', '2 in 70'])
})

test('a lane goes only to a party that would be off it before its hold', () => {
  const waiting = [{ games: 2 }, { games: 1 }]
  expect(offers({ freeIn: [null, 30], holds: [[1, 45, 120]], waiting })).toEqual(['2 in 30', '1 in 0'])
})

test('a group needs working lanes side by side', () => {
  const waiting = [{ lanes: 2 }, { lanes: 3 }]
  expect(offers({ freeIn: [null, null, null, 20], broken: [2], waiting })).toEqual(['3,4 in 20', null])
})

test('a lane whose party has finished but not left is not ready', () => {
  expect(offersFor(floorOf({ freeIn: [0], waiting: [{}] }))[0].at).toBeGreaterThan(0)
})

test('no offer runs into a hold, a party in play or another offer', () => {
  const lane = fc.integer({ min: 1, max: 6 })
  const length = fc.integer({ min: 1, max: 180 })
  const alleys = fc.record({
    freeIn: fc.array(fc.option(fc.nat(120)), { minLength: 6, maxLength: 6 }),
    holds: fc.array(fc.tuple(lane, fc.integer({ min: -60, max: 300 }), length)),
    waiting: fc.array(fc.record({ lanes: lane, minutes: length })),
  })
  fc.assert(
    fc.property(alleys, (alley) => {
      const floor = floorOf(alley)
      const taken = [
        ...floor.bookings,
        ...floor.lanes.map(({ lane, freeAt }) => ({ lanes: [lane], from: -1, to: freeAt ?? 0 })),
      ]
      offersFor(floor).forEach(({ lanes, at }, index) => {
        const to = at + expectedStay(floor.waiting[index])
        expect(
          taken.filter((span) => span.from < to && span.to > at && span.lanes.some((one) => lanes.includes(one))),
        ).toEqual([])
        taken.push({ lanes, from: at, to })
      })
    }),
    { seed: 1 },
  )
})
