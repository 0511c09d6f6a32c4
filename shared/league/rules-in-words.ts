import { plural } from '../counts.ts'
import { legalLineupOf, pointsOffered } from './rules.ts'
import type { Rules } from './schemas.ts'

export function pointsInWords(rules: Pick<Rules, 'points'>): string {
  const { game, series, bowlerGame, bowlerSeries } = rules.points
  const team = `${game} a game and ${series} for the series`
  return bowlerGame + bowlerSeries > 0 ? `${team}; head to head, ${bowlerGame} and ${bowlerSeries}` : team
}

function handicapInWords({ percent, basis, max, negative }: Rules['handicap']): string {
  if (percent === 0) return 'A scratch league.'
  return `Handicap is ${percent}% of ${basis}${max === null ? '' : `, at most ${max}`}${negative ? ', and may be negative' : ''}.`
}

/** What can be said of the rules without the size of a team. */
export const scoringInWords = (rules: Rules): string =>
  `${handicapInWords(rules.handicap)} Points are ${pointsInWords(rules)}.`

/** The foot of a standing sheet. */
export const rulesInWords = (rules: Rules): string[] => [
  handicapInWords(rules.handicap),
  `${plural(pointsOffered(rules), 'point')} a night: ${pointsInWords(rules)}.`,
  `An absent bowler scores their average less ${rules.absentPenalty}, and a vacancy ${rules.vacancyScore}.`,
  `A legal line-up is ${legalLineupOf(rules)} of ${rules.teamSize}.`,
]
