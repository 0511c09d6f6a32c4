import { expect, test } from 'vitest'
import { END_OF_SEASON } from './averages.ts'
import { entryOf, openBooks } from './books.ts'
import { recordOf } from './bowler-record.ts'
import { emptySeason } from './roll-over.ts'
import { DEFAULT_RULES } from './rules.ts'
import { unsavedEntries } from './unsaved.ts'

const season = {
  ...emptySeason(DEFAULT_RULES),
  bowlers: [{ id: 1, name: 'Ann', team: 1 }],
  weeks: ['2026-09-08', '2026-09-15', '2026-09-22'].map((date, at) => ({ number: at + 1, date })),
}

const night = (week, cells, bowledOn) =>
  cells.map((cell, at) => ({
    ...{ week, team: 1, game: at + 1, position: 1, bowler: 1, bowledOn },
    ...(cell === 'a' ? { kind: 'absent', pins: null } : { kind: 'bowled', pins: cell }),
  }))

test.each([
  ['on its own night', night(2, ['a']), 150],
  ['made up after week 3, without the games that it replaces', night(2, ['a'], '2026-09-25'), 180],
  ["before any other, by the night's own games", night(2, [100, 120, 'a'], '2026-09-01'), 110],
])('an absent score %s has the average that saving it gives', (_, typed, average) => {
  const others = [...night(1, [150]), ...night(3, [210])]
  const before = openBooks({ ...season, scores: [...others, ...night(2, [300])] })
  const entries = unsavedEntries(season, new Map([[1, recordOf(before, before.ledgers.get(1), END_OF_SEASON)]]), typed)
  const after = openBooks({ ...season, scores: [...others, ...typed] })
  expect(entries).toEqual(typed.map((score) => entryOf(after, score)))
  expect(entries.at(-1).average.value).toBe(average)
})
