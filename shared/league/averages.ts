import { averageOf } from './handicap.ts'
import type { Average } from './result-schemas.ts'
import { gamesToEstablish } from './rules.ts'
import type { AverageRuling, LeagueScore, Member, Rules, Week } from './schemas.ts'

export interface Tally {
  pins: number
  games: number
}

/** One bowler's nights in the order bowled. */
export interface Ledger {
  member: Member
  rulings: AverageRuling[]
  nights: { night: string; toDate: Tally; scores: LeagueScore[] }[]
}

/** Later than every night. */
export const END_OF_SEASON = '~'

export const countsInAverage = (score: LeagueScore): boolean => score.kind === 'bowled' && !score.unfinished

export function tallyOf(scores: readonly LeagueScore[], start: Tally = { pins: 0, games: 0 }): Tally {
  const counted = scores.filter(countsInAverage)
  return { pins: counted.reduce((sum, { pins }) => sum + (pins ?? 0), start.pins), games: start.games + counted.length }
}

/** Each week's night, as text that sorts by time: its date, or for want of one, just after the week before. */
export function nightsOf(weeksInOrder: readonly Week[]): Map<number, string> {
  let lastDate = ''
  return new Map(
    weeksInOrder.map(({ number, date }) => {
      lastDate = date ?? lastDate
      return [number, date ?? `${lastDate}!${String(number).padStart(6, '0')}`]
    }),
  )
}

export function ledgerOf(member: Member, byNight: Map<string, LeagueScore[]>, rulings: AverageRuling[]): Ledger {
  let toDate: Tally | undefined = member.carried
  const nights = [...byNight]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([night, scores]) => {
      toDate = tallyOf(scores, toDate)
      return { night, toDate, scores }
    })
  return { member, rulings, nights }
}

/** How many of a bowler's nights came before this one. */
export function nightsBefore({ nights }: Ledger, night: string): number {
  let [low, high] = [0, nights.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((nights[middle]?.night ?? night) < night) low = middle + 1
    else high = middle
  }
  return low
}

export const tallyBefore = (ledger: Ledger, night: string): Tally =>
  ledger.nights[nightsBefore(ledger, night) - 1]?.toDate ?? ledger.member.carried ?? tallyOf([])

/** The average that a bowler brings to a night, bowling for a week under its rules. */
export function averageBefore(ledger: Ledger, night: string, week: number, rules: Rules): Average | null {
  const { pins, games } = tallyBefore(ledger, night)
  const ruling = ledger.rulings.findLast((ruled) => ruled.week <= week && week <= (ruled.lastWeek ?? week))
  if (ruling) return { value: ruling.average, source: 'ruling', pins, games }
  const entering = ledger.member.enteringAverage
  if (entering !== undefined && games < gamesToEstablish(rules))
    return { value: entering, source: 'entering', pins, games }
  return games > 0 ? { value: averageOf(pins, games), source: 'league', pins, games } : null
}

function nightAverage(scores: readonly LeagueScore[]): Average | null {
  const { pins, games } = tallyOf(scores)
  return games > 0 ? { value: averageOf(pins, games), source: 'night', pins, games } : null
}

/** The one average that holds for a whole night: the one from before it, or else the night's own. */
export function averageOn(ledger: Ledger, night: string, week: number, rules: Rules): Average | null {
  const before = averageBefore(ledger, night, week, rules)
  if (before) return before
  const bowled = ledger.nights[nightsBefore(ledger, night)]
  return bowled?.night === night ? nightAverage(bowled.scores) : null
}
