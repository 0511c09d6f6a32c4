import { sumOf, upTo } from '../lists.ts'
import { missedValue } from '../scoring/format.ts'
import { absentScoreFor, handicapFor } from './handicap.ts'
import type { Average, Counted, TeamGame } from './result-schemas.ts'
import { legalLineupOf } from './rules.ts'
import type { LeagueScore, Rules } from './schemas.ts'

/** A score with the average that its bowler had that night, if any. */
export interface Entry {
  score: LeagueScore
  average: Average | null
}

type Bowling = Pick<LeagueScore, 'position' | 'bowler' | 'kind' | 'pins' | 'framesMissed' | 'bowledOn' | 'unfinished'>

const standIn = (value: number, source: Average['source']): Average => ({ value, source, pins: 0, games: 0 })

export const isPresent = ({ kind }: Pick<Counted, 'kind'>): boolean => kind !== 'absent' && kind !== 'vacant'

function averageBehind({ kind, pins }: Bowling, own: Average | null, rules: Rules): Average {
  if (kind !== 'vacant' && own) return own
  if (kind === 'vacant' && pins !== null) return standIn(pins, 'stated')
  if (kind === 'absent' && pins !== null) return standIn(pins + rules.absentPenalty, 'stated')
  return standIn(rules.vacancyScore, 'vacancy')
}

/** What a bowler with this average scores when absent. With no average they are a vacancy. */
export const absentScoreOf = (average: Average | null, rules: Rules): number =>
  average && average.source !== 'vacancy' ? absentScoreFor(average.value, rules) : rules.vacancyScore

function count(score: Bowling, own: Average | null, rules: Rules): Counted {
  const average = averageBehind(score, own, rules)
  const absentScore = absentScoreOf(average, rules)
  const present = isPresent(score)
  const framesMissed = present ? (score.framesMissed ?? 0) : 10
  const bowled = present ? (score.pins ?? 0) : 0
  const missedPins = sumOf(upTo(framesMissed), (nth) => missedValue({ absentScore }, nth))
  const scratch = present ? bowled + missedPins : (score.pins ?? absentScore)
  const handicap = handicapFor(average.value, rules.handicap)
  return {
    position: score.position,
    bowler: score.bowler,
    kind: score.kind === 'absent' && average.source === 'vacancy' ? 'vacant' : score.kind,
    bowled,
    framesMissed,
    average,
    scratch,
    handicap,
    total: scratch + handicap,
    bowledOn: score.bowledOn ?? null,
    unfinished: score.unfinished ?? false,
    point: null,
  }
}

export const targetOf = (place: Counted, rules: Rules): number => place.average.value - rules.earnMargin

/** One team's game. An empty place is a vacancy, unless more bowlers are still to come. */
export function teamGame(game: number, entries: readonly Entry[], rules: Rules, moreToCome: boolean): TeamGame {
  const isWaiting = entries.length === 0 || (moreToCome && entries.length < rules.teamSize)
  const places = upTo(rules.teamSize).flatMap((position) => {
    const entry = entries.find(({ score }) => score.position === position)
    if (entry) return count(entry.score, entry.average, rules)
    return isWaiting ? [] : count({ position, bowler: null, kind: 'vacant', pins: null }, null, rules)
  })
  const isLegal = places.filter(isPresent).length >= legalLineupOf(rules)
  const state = isWaiting ? 'waiting' : isLegal ? 'bowled' : 'forfeit'
  const counted = state === 'bowled' ? places : []
  const scratch = sumOf(counted, (place) => place.scratch)
  const handicap = sumOf(counted, (place) => place.handicap)
  const target = sumOf(places, (place) => targetOf(place, rules))
  return { game, state, places, scratch, handicap, total: scratch + handicap, target, point: null }
}
