import { expect, test } from 'vitest'
import { spellingKey } from '../league/names.ts'
import { matchNames } from './matching.ts'

const KNOWN = ['Ann Lee', 'John Smith', 'José Núñez', 'Pat Kim', 'Pat Kim', 'Bowler 12'].map((name, index) => ({
  id: index + 1,
  name,
}))

const match = (names, choices = {}) =>
  matchNames(
    names.map((name) => ({ key: spellingKey(name), name })),
    KNOWN,
    choices,
  )

test.each([
  ['ANN  lee', 1],
  ['AnnLee', 1],
  ['Pat Kim [#5]', 5],
  ['Abe Lee', null],
  ['Bowler 13', null],
])('%s needs no question', (name, id) =>
  expect([[...match([name]).bowlers.values()], match([name]).asked]).toEqual([[id], []]),
)

test.each([
  ['Jon Smith', [2]],
  ['Smith, John', [2]],
  ['J. Smith', [2]],
  ['John Q Smith', [2]],
  ['Jose Nunez', [3]],
  ['Pat Kim', [4, 5]],
])('%s is asked about', (name, ids) => {
  const [{ candidates, bowler }] = match([name]).asked
  expect([candidates.map(({ id }) => id), bowler]).toEqual([ids, undefined])
})

test('an answer for one name comes before the answer for all, which never picks between two', () => {
  const { bowlers } = match(['Jon Smith', 'Anne Lee', 'Pat Kim'], {
    near: 'known',
    names: [{ name: 'anne lee', bowler: null }],
  })
  expect([...bowlers.values()]).toEqual([2, null, undefined])
})

test('two people of one name are not both taken for the one on file', () => {
  expect(match(['Ann Lee [#70]', 'Ann Lee [#71]']).asked).toHaveLength(2)
})
