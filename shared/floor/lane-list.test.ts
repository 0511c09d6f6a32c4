import fc from 'fast-check'
import { expect, test } from 'vitest'
import { makeLanes, parseLanes } from './lane-list.ts'

test.each([
  ['3', [3]],
  ['7, 1-3', [1, 2, 3, 7]],
  [' 5 6;6 ', [5, 6]],
  ['4 to 2', [2, 3, 4]],
  ['1 – 2', [1, 2]],
])('%j names lanes %j', (text, value) => expect(parseLanes(text, 8)).toEqual({ ok: true, value }))

test.each([
  ['', 'Name at least one lane.'],
  ['1-9', 'This alley has no lane 9.'],
  ['0', 'This alley has no lane 0.'],
  ['1-999999999999', 'This alley has no lane 999999999999.'],
  ['1.5', 'Write lanes like 3, or 1-4, 7.'],
  ['2-', 'Write lanes like 3, or 1-4, 7.'],
])('%j is refused', (text, error) => expect(parseLanes(text, 8)).toEqual({ ok: false, error }))

test('a list that is written reads back the same', () => {
  expect(makeLanes([7, 1, 2, 3])).toBe('1–3, 7')
  const lists = fc.subarray([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], { minLength: 1 })
  fc.assert(
    fc.property(lists, (lanes) => void expect(parseLanes(makeLanes(lanes), 12).value).toEqual(lanes)),
    { seed: 1 },
  )
})
