import fc from 'fast-check'
import { expect, test } from 'vitest'
import { HOUR } from '../time.ts'
import { businessDay, dayBounds, timeOn } from './day.ts'

const CHICAGO = { timeZone: 'America/Chicago', dayStartsAt: 5 }

test('a night that runs past midnight is one day', () => {
  const days = ['2027-01-09T23:30-06:00', '2027-01-10T04:59-06:00', '2027-01-10T05:00-06:00']
  expect(days.map((time) => businessDay(Date.parse(time), CHICAGO))).toEqual(['2027-01-09', '2027-01-09', '2027-01-10'])
  expect(timeOn('2027-01-09', '01:00', CHICAGO)).toBe(Date.parse('2027-01-10T01:00-06:00'))
})

test('the nights when the clocks change have 23 and 25 hours', () => {
  const hours = (day) => (dayBounds(day, CHICAGO).to - dayBounds(day, CHICAGO).from) / HOUR
  expect(['2027-03-13', '2027-03-14', '2027-11-06'].map(hours)).toEqual([23, 24, 25])
})

test('every moment lies within the bounds of its business day, also as the clocks change', () => {
  const nights = ['2027-03-14', '2027-03-28', '2027-04-04', '2027-09-05', '2027-10-03', '2027-10-31', '2027-11-07']
  const zones = ['America/Chicago', 'Europe/Berlin', 'Australia/Sydney', 'Asia/Kolkata', 'America/Santiago']
  const cases = fc.tuple(
    fc.constantFrom(...nights),
    fc.integer({ min: -48, max: 48 }),
    fc.constantFrom(...zones),
    fc.nat(12),
  )
  fc.assert(
    fc.property(cases, ([night, quarters, timeZone, dayStartsAt]) => {
      const time = Date.parse(night) + (quarters * HOUR) / 4
      const { from, to } = dayBounds(businessDay(time, { timeZone, dayStartsAt }), { timeZone, dayStartsAt })
      expect(from).toBeLessThanOrEqual(time)
      expect(to).toBeGreaterThan(time)
    }),
    { seed: 1, numRuns: 5000 },
  )
})
