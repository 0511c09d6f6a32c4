import { figure, plural } from '../counts.ts'
import { averageOf, handicapFor, uncappedHandicap } from './handicap.ts'
import { pointsDecided } from './points.ts'
import type { Average, Contest, Counted, Effect, TeamGame, TeamStanding } from './result-schemas.ts'
import { gamesToEstablish, legalLineupOf } from './rules.ts'
import type { Rules } from './schemas.ts'
import { absentScoreOf, isPresent } from './team-game.ts'

export const explainPins = (pins: number, games: number): string =>
  games === 0
    ? 'No league games yet'
    : `${plural(pins, 'pin')} ÷ ${plural(games, 'game')} = ${averageOf(pins, games)}, fraction dropped`

export function explainAverage({ value, source, pins, games }: Average, rules: Rules): string {
  const needed = plural(gamesToEstablish(rules), 'league game')
  return {
    league: explainPins(pins, games),
    entering: `The entering average of ${value} holds until ${needed} (${games} so far)`,
    night: `No earlier average, so the night's own: ${explainPins(pins, games)}`,
    ruling: `An average of ${value} by the secretary's ruling`,
    stated: `An average of ${value}, from the score written on the sheet`,
    vacancy: `No average, so the vacancy score of ${value} stands for one`,
  }[source]
}

export function explainHandicap(average: number, { handicap: rules }: Rules): string {
  if (rules.percent === 0) return 'A scratch league has no handicap'
  const [uncapped, handicap] = [uncappedHandicap(average, rules), handicapFor(average, rules)]
  const sum = `(${rules.basis} − ${average}) × ${rules.percent}% = ${uncapped}, fraction dropped`
  if (handicap === uncapped) return sum
  return handicap < uncapped ? `${sum}; capped at ${handicap}` : `${sum}; a handicap is never below 0`
}

function explainScratch({ kind, scratch, bowled, framesMissed, average }: Counted, rules: Rules): string {
  const absentScore = absentScoreOf(average, rules)
  if (kind === 'vacant') return `A vacancy scores ${scratch}`
  if (kind === 'absent' && scratch !== absentScore) return `Absent: ${scratch}, as written on the sheet`
  if (kind === 'absent') return `Absent: ${average.value} − ${rules.absentPenalty} = ${scratch}`
  if (framesMissed === 0) return `Bowled ${bowled}${kind === 'shared' ? ', shared with a substitute' : ''}`
  const missed = `${plural(framesMissed, 'missed frame')} × ${absentScore} ÷ 10`
  return `Bowled ${bowled} + ${missed} (${scratch - bowled}) = ${scratch}`
}

export function explainContest(contest: Contest): string {
  const { by, won, lost, unearned } = contest
  const [scored, against] = [figure(contest.scored), figure(contest.against)]
  if (by === 'forfeit') return `Forfeit: ${plural(lost, 'point')} lost`
  if (by === 'absence') return `An absent or vacancy score earns nothing here: ${plural(unearned, 'point')} unearned`
  if (by === 'target') {
    const outcome = won > 0 ? `${plural(won, 'point')} earned` : `${plural(unearned, 'point')} unearned`
    return `${scored} scratch against a target of ${against}: ${outcome}`
  }
  const outcome = lost === 0 ? `${plural(won, 'point')} won` : won === 0 ? `${plural(lost, 'point')} lost` : 'a tie'
  return `${scored} against ${against} with handicap: ${outcome}${won === lost ? `, ${won} each` : ''}`
}

/** One bowler's game, from average to point. */
export const explainPlace = (place: Counted, rules: Rules): string[] => [
  explainScratch(place, rules),
  explainAverage(place.average, rules),
  `Handicap: ${explainHandicap(place.average.value, rules)}`,
  `${place.scratch} + ${place.handicap} = ${place.total} with handicap`,
  ...(place.point ? [explainContest(place.point)] : []),
]

const sum = (parts: readonly number[], total: number): string => `${parts.map(figure).join(' + ')} = ${figure(total)}`

export function explainTeamGame(game: TeamGame, rules: Rules): string[] {
  const { state, places, point } = game
  if (state === 'waiting') return ['The team has no score for this game yet']
  const column = (of: (place: Counted) => number, total: number) => sum(places.map(of), total)
  const lines =
    state === 'forfeit'
      ? [`${places.filter(isPresent).length} present, and a legal line-up needs ${legalLineupOf(rules)}: counts 0`]
      : [
          `Scratch: ${column((place) => place.scratch, game.scratch)}`,
          `Handicap: ${column((place) => place.handicap, game.handicap)}`,
          `With handicap: ${sum([game.scratch, game.handicap], game.total)}`,
        ]
  if (point?.by === 'target') {
    const averages = places.map((place) => place.average.value).join(' + ')
    lines.push(`Target: ${averages} − ${places.length} × ${rules.earnMargin} = ${figure(game.target)}`)
  }
  return point ? [...lines, explainContest(point)] : lines
}

/** One column of a team's row in the standings, as the sum of what was carried and each week. */
export function explainStanding(row: TeamStanding, column: keyof NonNullable<TeamStanding['carried']> | 'percent') {
  if (column === 'percent') {
    const decided = `(${row.won} won + ${row.lost} lost + ${row.unearned} unearned)`
    return pointsDecided(row) > 0 ? `${row.won} ÷ ${decided} = ${row.percent?.toFixed(1)}%` : 'No points decided yet'
  }
  const parts = row.weeks.map((week) => `${figure(week[column])} (week ${week.week}${week.ruled ? ', by ruling' : ''})`)
  if (row.carried) parts.unshift(`${figure(row.carried[column])} (carried)`)
  return parts.length > 0 ? `${parts.join(' + ')} = ${figure(row[column])}` : 'Nothing bowled yet'
}

const EFFECT_WORDS = { points: 'points won', place: 'place', pins: 'pins', handicap: 'handicap', average: 'average' }

export function explainEffect({ about, name, week, before, after }: Effect): string {
  const [from, to] = [before, after].map((value) => (value === null ? 'none' : figure(value)))
  return `${name}: ${EFFECT_WORDS[about]}${week === null ? '' : ` in week ${week}`} from ${from} to ${to}`
}
