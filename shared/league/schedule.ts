import { upTo } from '../lists.ts'
import { daysBetween, shiftDay } from '../time.ts'
import type { Plan } from './edit-schemas.ts'
import { type Pairing, spreadOverPairs } from './lane-spread.ts'
import type { Fixture, Week } from './schemas.ts'

const A_WEEK = 7

export const gapsOf = (dates: readonly string[]): number[] =>
  dates.slice(1).map((date, index) => daysBetween(dates[index] ?? date, date))

export const pairsFor = (teams: number): number => Math.ceil(teams / 2)

/** How many weeks it takes for all to meet once. An odd team needs one more, for its bye. */
export const roundLength = (teams: number): number => 2 * pairsFor(teams) - 1

/** One week of a round robin, by the circle method: one seat stays put and the others turn. An odd team has a bye. */
function roundRobin(teams: readonly number[], turn: number): Pairing[] {
  const turning = teams.slice(0, roundLength(teams.length))
  const at = (offset: number) => turning.at((turn + offset) % turning.length) ?? null
  return upTo(pairsFor(teams.length)).map((pair) =>
    pair === 1 ? [at(0), teams[turning.length] ?? null] : [at(pair - 1), at(1 - pair)],
  )
}

/** Teams in the order of the standings, paired 1-2, 3-4 and so on. */
export const byPosition = (teams: readonly number[]): Pairing[] =>
  upTo(pairsFor(teams.length)).map((pair) => [teams[2 * pair - 2] ?? null, teams[2 * pair - 1] ?? null])

/**
 * The days from one league night to the next: the gap that the most gaps are multiples of, so that neither skipped
 * dates nor a night moved by a day set the rhythm. Of two that are level, whole weeks come first.
 */
export function rhythmOf(dates: readonly string[]): number {
  const gaps = gapsOf(dates).filter((days) => days > 0)
  const fits = (days: number) => gaps.filter((gap) => gap % days === 0).length + (days % A_WEEK === 0 ? 0.5 : 0)
  return [...new Set(gaps)].sort((a, b) => fits(b) - fits(a) || a - b)[0] ?? A_WEEK
}

export function weeksOf(plan: Plan): Week[] {
  let date = shiftDay(plan.firstDate, -plan.everyDays)
  return upTo(plan.weeks).map((nth) => {
    do date = shiftDay(date, plan.everyDays)
    while (plan.skip.includes(date))
    const week: Week = { number: plan.firstWeek + nth - 1, date }
    if (plan.positionRounds.includes(week.number)) week.positionRound = true
    if (plan.splits.includes(week.number)) week.restartsPoints = true
    return week
  })
}

/** A season's weeks and matches. `turnsTaken` weeks of the round robin have been bowled already. */
export function drawSchedule(teams: readonly number[], plan: Plan, turnsTaken = 0) {
  const weeks = weeksOf(plan)
  const ordinary = weeks.filter((week) => !week.positionRound)
  const spread = spreadOverPairs(ordinary.map((_, turn) => roundRobin(teams, turnsTaken + turn)))
  const unpaired = byPosition(teams).map((): Pairing => [null, null])
  const matches = weeks.flatMap((week) =>
    (spread[ordinary.indexOf(week)] ?? unpaired).map(
      (pairing, pair): Omit<Fixture, 'id'> => ({ week: week.number, lane: plan.firstLane + 2 * pair, teams: pairing }),
    ),
  )
  return { weeks, matches }
}
