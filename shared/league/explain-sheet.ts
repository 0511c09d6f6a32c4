import { figure, plural } from '../counts.ts'
import { explainAverage, explainContest, explainHandicap, explainPins } from './explain.ts'
import type { BowlerStanding, Contest, High, HighList, Side, Standings, TeamStanding } from './result-schemas.ts'
import type { Member, Rules } from './schemas.ts'

export type Outing = TeamStanding['weeks'][number]

export const explainOuting = ({ week, games, scratchPins }: Outing) =>
  `Week ${week}, scratch: ${games.map((pins) => pins ?? '–').join(' + ')}${games.includes(null) ? '' : ` = ${figure(scratchPins)}`}`

export function explainRank(row: TeamStanding, { teams, rules }: Standings): string[] {
  const level = teams.filter(({ won }) => won === row.won)
  const ahead = teams.filter(({ won }) => won > row.won).length
  const lines = [`${figure(row.won)} won; teams with more: ${ahead}`]
  if (level.length === 1) return lines
  const tieBreak = rules.tieBreak === 'scratchPins' ? 'scratch pins' : 'pins with handicap'
  const order = level.map((team) => `${team.team} ${figure(team[rules.tieBreak])}`).join('; ')
  return [...lines, `Teams level on points stand by ${tieBreak}: ${order}`]
}

export function explainSide(side: Side): string[] {
  const told = (name: string, point: Contest | null) => (point ? [`${name}: ${explainContest(point)}`] : [])
  const total = `${side.won} won, ${side.lost} lost, ${side.unearned} unearned`
  return [
    ...side.games.flatMap(({ game, point, places }) => [
      ...told(`Game ${game}`, point),
      ...places.flatMap((place) => told(`Game ${game}, place ${place.position}`, place.point)),
    ]),
    ...told('Series', side.series.point),
    ...side.placeSeries.flatMap(({ point }, index) => told(`Series, place ${index + 1}`, point)),
    side.ruling ? `Replaced by a ruling (${side.ruling.reason}): ${total}` : `In all: ${total}`,
  ]
}

export function explainHigh({ scratch, handicap, total, week }: High, list: HighList): string[] {
  const sum = `${figure(scratch)} + ${figure(handicap)} handicap = ${figure(total)}`
  return [
    list.withHandicap ? sum : `${figure(scratch)} scratch`,
    week === null ? 'Carried in from before these books' : `Bowled for week ${week}`,
  ]
}

interface BowlerSeason extends Pick<Member, 'carried'> {
  standing: BowlerStanding
  nextRules: Rules
  points: { week: number; won: number }[]
}

export function explainSeason({ standing, nextRules, points, carried }: BowlerSeason): string[] {
  const { pins, games, next, points: won } = standing
  return [
    ...(carried ? [`Carried in: ${plural(carried.pins, 'pin')} in ${plural(carried.games, 'game')}`] : []),
    explainPins(pins, games),
    ...(next ? [explainAverage(next, nextRules), `Handicap: ${explainHandicap(next.value, nextRules)}`] : []),
    ...(won > 0 ? [`Points: ${points.map((it) => `${it.won} (week ${it.week})`).join(' + ')} = ${won}`] : []),
  ]
}
