import { MAX_BOWLERS } from '../../../shared/lane/limits.ts'
import { MAX_GAMES_PER_NIGHT } from '../../../shared/league/limits.ts'
import type { Rules } from '../../../shared/league/schemas.ts'
import { PERFECT_GAME } from '../../../shared/scoring/format.ts'
import type { Entries } from '../editing/form.tsx'

const worth = { max: 100, step: 0.5 }

/** The rules that are numbers, as their fields. One with a placeholder may be left empty. */
export const NUMBER_RULES = {
  teamSize: { label: 'Bowlers a team', min: 1, max: MAX_BOWLERS },
  gamesPerNight: { label: 'Games a night', min: 1, max: MAX_GAMES_PER_NIGHT },
  percent: { label: 'Handicap percent', max: 100, hint: '0 for a scratch league' },
  basis: { label: 'Handicap basis', max: PERFECT_GAME },
  game: { label: 'Team game', ...worth },
  series: { label: 'Team series', ...worth },
  bowlerGame: { label: 'Head-to-head game', ...worth },
  bowlerSeries: { label: 'Head-to-head series', ...worth },
  max: { label: 'Highest handicap', max: PERFECT_GAME, placeholder: 'No cap' },
  enteringAverageGames: { label: 'Entering average holds', max: 1000, hint: 'For this many league games' },
  prizeMinimum: { label: 'Games for a prize', max: 100, step: 0.1, hint: "Percent of the season's games" },
  absentPenalty: { label: 'Absent penalty', max: PERFECT_GAME, hint: 'Pins off the average' },
  vacancyScore: { label: 'Vacancy score', max: PERFECT_GAME },
  legalLineup: {
    label: 'Legal line-up',
    max: MAX_BOWLERS,
    placeholder: 'Half the team',
    hint: 'Fewer forfeit the game',
  },
  earnMargin: { label: 'Margin against a bye', max: PERFECT_GAME, hint: 'Pins a bowler under average' },
}

export type NumberRule = keyof typeof NUMBER_RULES

export const TIE_BREAKS: Record<Rules['tieBreak'], string> = {
  handicapPins: 'Pins with handicap',
  scratchPins: 'Scratch pins',
}

/** The rules as their fields show them. */
export const flatRules = ({ handicap, points, prizeMinimum, ...rest }: Rules) => ({
  ...rest,
  ...handicap,
  ...points,
  prizeMinimum: Math.round(prizeMinimum * 1000) / 10,
})

/** 66.7% stands for two thirds: as a decimal it would ask for one game more. */
const shareOf = (percent: number): number =>
  [33.3, 66.7].includes(percent) ? Math.round(percent / 33.3) / 3 : percent / 100

export function rulesIn(entries: Entries): Rules {
  const rule = (name: NumberRule) => entries.number(name) ?? 0
  const ruleOrNone = (name: NumberRule) => entries.number(name) ?? null
  return {
    handicap: {
      percent: rule('percent'),
      basis: rule('basis'),
      max: ruleOrNone('max'),
      negative: entries.has('negative'),
    },
    points: {
      game: rule('game'),
      series: rule('series'),
      bowlerGame: rule('bowlerGame'),
      bowlerSeries: rule('bowlerSeries'),
    },
    enteringAverageGames: rule('enteringAverageGames'),
    absentPenalty: rule('absentPenalty'),
    vacancyScore: rule('vacancyScore'),
    earnMargin: rule('earnMargin'),
    tieBreak: entries.text('tieBreak') === 'scratchPins' ? 'scratchPins' : 'handicapPins',
    teamSize: rule('teamSize'),
    gamesPerNight: rule('gamesPerNight'),
    legalLineup: ruleOrNone('legalLineup'),
    prizeMinimum: shareOf(rule('prizeMinimum')),
  }
}

/** What differs between two sets of rules, in the words of their fields. */
export function changesInWords(before: Rules, after: Rules): string[] {
  const wordsOf = (rules: Rules) => [
    ...Object.entries(NUMBER_RULES).map(
      ([name, { label }]) => `${label}: ${flatRules(rules)[name as NumberRule] ?? 'not set'}`,
    ),
    rules.handicap.negative ? 'A handicap may be negative' : 'A handicap is never negative',
    `Tie-break: ${TIE_BREAKS[rules.tieBreak].toLowerCase()}`,
  ]
  const old = wordsOf(before)
  return wordsOf(after).filter((words) => !old.includes(words))
}
