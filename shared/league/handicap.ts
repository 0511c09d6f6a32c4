import type { Rules } from './schemas.ts'

export const averageOf = (pins: number, games: number): number => Math.floor(pins / games)

/** Multiplies before it divides: 70% of 90 is 63, where 0.7 x 90 falls just short. */
export function uncappedHandicap(average: number, { percent, basis }: Rules['handicap']): number {
  const hundredths = (basis - average) * percent
  return (hundredths - (hundredths % 100)) / 100
}

export function handicapFor(average: number, rules: Rules['handicap']): number {
  const handicap = uncappedHandicap(average, rules)
  return Math.min(rules.negative ? handicap : Math.max(0, handicap), rules.max ?? Number.POSITIVE_INFINITY)
}

export const absentScoreFor = (average: number, rules: Rules): number => Math.max(0, average - rules.absentPenalty)
