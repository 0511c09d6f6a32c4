import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { pending } from './pending.ts'

const TERMS = { name: 'codes', lastsMs: 60_000, most: 10, mostPerAddress: 4, codeLength: 4 }

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

test('a code runs out on time, whatever the clock is set to', () => {
  const codes = pending(TERMS)
  const one = codes.add('desk', null)
  vi.setSystemTime(0)
  vi.advanceTimersByTime(59_999)
  expect(codes.withCode(one.code)).toBe(one)
  vi.advanceTimersByTime(1)
  expect([codes.withCode(one.code), codes.withSecret(one.secret)]).toEqual([undefined, undefined])
})

test('one address is refused past its share', () => {
  const codes = pending(TERMS)
  for (let count = 0; count < 4; count++) codes.add('pest', null)
  expect(() => codes.add('pest', null)).toThrow('already has 4 codes waiting')
  expect(codes.add('guest', null).code).toHaveLength(4)
})

test('a flood from several addresses pushes out only itself, and leaves no timers behind', () => {
  const codes = pending({ ...TERMS, mostPerAddress: 10 })
  const before = codes.add('first guest', null)
  for (let count = 0; count < 1000; count++) codes.add(`pest ${count % 3}`, null)
  const after = codes.add('second guest', null)
  expect(codes.all()).toEqual(expect.arrayContaining([before, after]))
  expect([codes.all().length, vi.getTimerCount()]).toEqual([10, 10])
})

test('no two codes that wait are the same', () => {
  const codes = pending({ ...TERMS, codeLength: 1, alphabet: 'ABCD' })
  const given = Array.from({ length: 4 }, () => codes.add('desk', null).code)
  expect(given.sort()).toEqual(['A', 'B', 'C', 'D'])
})

test('a code whose use failed can be used again', async () => {
  const codes = pending(TERMS)
  const one = codes.add('desk', null)
  await expect(codes.redeem(one, () => Promise.reject(new Error('disk full')))).rejects.toThrow('disk full')
  expect(await codes.redeem(one, async () => 'key')).toBe('key')
  expect(codes.all()).toEqual([])
})
