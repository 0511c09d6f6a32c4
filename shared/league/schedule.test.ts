import { expect, test } from 'vitest'
import { groupBy, upTo } from '../lists.ts'
import { planSchema } from './edit-schemas.ts'
import { byPosition, drawSchedule } from './schedule.ts'

const draw = (teams, plan) => drawSchedule(upTo(teams), planSchema.parse({ firstDate: '2026-09-08', ...plan }))
const SIZES = upTo(48).slice(3)
const weeksInRound = (teams) => teams - 1 + (teams % 2)

test.each(SIZES)('each of %i teams bowls once a week, and meets every other once a round', (teams) => {
  const round = weeksInRound(teams)
  const { matches } = draw(teams, { weeks: 2 * round })
  for (const week of groupBy(matches, (match) => match.week).values()) {
    const bowling = week.flatMap((match) => match.teams).filter(Boolean)
    expect(bowling.sort((a, b) => a - b)).toEqual(upTo(teams))
    expect(new Set(week.map(({ lane }) => lane)).size).toBe(Math.ceil(teams / 2))
  }
  for (const ofRound of groupBy(matches, ({ week }) => week > round).values()) {
    const meetings = ofRound
      .filter((match) => !match.teams.includes(null))
      .map((match) => match.teams.toSorted().join())
    expect([meetings.length, new Set(meetings).size]).toEqual(Array(2).fill((teams * (teams - 1)) / 2))
  }
})

test.each(SIZES)('%i teams are spread over the pairs of lanes', (teams) => {
  const weeks = 36
  const { matches } = draw(teams, { weeks })
  const pairs = Math.ceil(teams / 2)
  for (const team of upTo(teams)) {
    const visits = groupBy(
      matches.filter((match) => match.teams.includes(team)),
      ({ lane }) => lane,
    )
    const counts = upTo(pairs).map((pair) => visits.get(2 * pair - 1)?.length ?? 0)
    expect(Math.max(...counts.map((count) => Math.abs(count - weeks / pairs)))).toBeLessThanOrEqual(2)
  }
})

test('skipped dates are passed over, and a position round takes no turn of the round robin', () => {
  const { weeks, matches } = draw(4, { weeks: 4, skip: ['2026-09-15'], positionRounds: [2], splits: [3], firstLane: 5 })
  expect(weeks).toEqual([
    { number: 1, date: '2026-09-08' },
    { number: 2, date: '2026-09-22', positionRound: true },
    { number: 3, date: '2026-09-29', restartsPoints: true },
    { number: 4, date: '2026-10-06' },
  ])
  expect(matches.filter(({ week }) => week === 2)).toMatchObject([5, 7].map((lane) => ({ lane, teams: [null, null] })))
  expect(new Set(matches.filter(({ week }) => week !== 2).map(({ teams }) => teams.toSorted().join())).size).toBe(6)
})

test('a position round pairs 1-2, 3-4 and so on, and the last of an odd number has the bye', () => {
  expect(byPosition([7, 3, 9, 1, 4])).toEqual([
    [7, 3],
    [9, 1],
    [4, null],
  ])
})
