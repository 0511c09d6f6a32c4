import { expect, test } from 'vitest'
import { bookingsAround, comingDay, heldFor, sharedLanes } from './holds.ts'

const CHICAGO = { timeZone: 'America/Chicago', dayStartsAt: 5 }
const league = { id: 1, title: 'Mixed', lanes: [1, 2], day: '2027-01-05', at: '19:00', minutes: 180, weekly: true }
const once = (day, at, minutes = 60) => ({ id: 2, title: 'Birthday', lanes: [2, 3], day, at, minutes, weekly: false })

test('a weekly hold keeps its time by the clock through a change of the clocks', () => {
  expect(bookingsAround('2027-03-16', [league], CHICAGO)).toMatchObject([
    { from: Date.parse('2027-03-16T19:00-05:00') },
  ])
  expect(bookingsAround('2027-03-19', [league], CHICAGO)).toEqual([])
  expect(bookingsAround('2026-12-29', [league], CHICAGO)).toEqual([])
})

test('a lane is held from half an hour before until the end', () => {
  const bookings = bookingsAround('2027-01-05', [league], CHICAGO)
  const isHeld = (clock, lane = 1) => Boolean(heldFor(bookings, lane, Date.parse(`2027-01-05T${clock}-06:00`)))
  expect(['18:29', '18:31', '21:59', '22:00'].map((clock) => isHeld(clock))).toEqual([false, true, true, false])
  expect(isHeld('19:30', 3)).toBe(false)
})

test('the coming day moves on once an occasion is over', () => {
  const at = (time) => Date.parse(`${time}-06:00`)
  expect(comingDay(league, at('2027-01-12T21:59'), CHICAGO)).toBe('2027-01-12')
  expect(comingDay(league, at('2027-01-12T22:00'), CHICAGO)).toBe('2027-01-19')
  expect(comingDay(once('2027-01-09', '04:00', 180), at('2027-01-10T06:00'), CHICAGO)).toBe('2027-01-09')
  expect(comingDay(once('2027-01-09', '14:00'), at('2027-01-09T15:00'), CHICAGO)).toBe(null)
})

test.each([
  ['during a later week', once('2027-02-02', '21:00'), [2]],
  ['running into a later week', once('2027-02-02', '18:30'), [2]],
  ['just before', once('2027-02-02', '18:00'), []],
  ['just after', once('2027-02-02', '22:00'), []],
  ['before the first week', once('2026-12-29', '19:00'), []],
  ['weekly, from before the first week', { ...once('2026-12-29', '19:00'), weekly: true }, [2]],
  ['on from the night before', once('2027-02-01', '04:00', 960), [2]],
])('another hold %s', (_, other, lanes) => {
  expect(sharedLanes(league, other, CHICAGO)).toEqual(lanes)
  expect(sharedLanes(other, league, CHICAGO)).toEqual(lanes)
})
