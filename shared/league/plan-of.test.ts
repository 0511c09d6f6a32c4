import { expect, test } from 'vitest'
import { planOf } from './plan-of.ts'
import { drawSchedule } from './schedule.ts'

test('a schedule gives back the plan for the rest of it', () => {
  const kept = { everyDays: 14, skip: ['2026-10-20', '2026-11-03'], firstLane: 5, splits: [4] }
  const plan = { ...kept, firstWeek: 1, firstDate: '2026-09-08', weeks: 8, positionRounds: [1, 8] }
  const season = drawSchedule([1, 2, 3, 4], plan)
  expect(planOf(season, 1)).toEqual(plan)
  expect(planOf(season, 2)).toEqual({ ...kept, firstWeek: 2, firstDate: '2026-09-22', weeks: 7, positionRounds: [8] })
})

test('a weekly season with more dates skipped than not is still weekly', () => {
  const weeks = ['2026-12-08', '2026-12-22', '2027-01-05', '2027-01-12'].map((date, at) => ({ number: at + 1, date }))
  expect(planOf({ weeks, matches: [] }, 1)).toMatchObject({ everyDays: 7, skip: ['2026-12-15', '2026-12-29'] })
})
