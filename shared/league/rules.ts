import type { Rules, RulesPatch, Season } from './schemas.ts'

export const DEFAULT_RULES: Rules = {
  handicap: { percent: 90, basis: 220, max: null, negative: false },
  enteringAverageGames: 9,
  absentPenalty: 10,
  vacancyScore: 120,
  earnMargin: 10,
  points: { game: 1, series: 1, bowlerGame: 0, bowlerSeries: 0 },
  tieBreak: 'handicapPins',
  teamSize: 4,
  gamesPerNight: 3,
  legalLineup: null,
  prizeMinimum: 2 / 3,
}

export const PRESET_NAMES = ['4-point', '7-point', 'head-to-head'] as const

type Preset = (typeof PRESET_NAMES)[number]

export const PRESETS: Record<Preset, Rules['points']> = {
  '4-point': DEFAULT_RULES.points,
  '7-point': { game: 2, series: 1, bowlerGame: 0, bowlerSeries: 0 },
  'head-to-head': { game: 2, series: 2, bowlerGame: 1, bowlerSeries: 1 },
}

export const amend = (rules: Rules, patch: RulesPatch): Rules => ({
  ...rules,
  ...patch,
  handicap: { ...rules.handicap, ...patch.handicap },
  points: { ...rules.points, ...patch.points },
})

/** The rules in force in a week. */
export const rulesOf = (season: Pick<Season, 'rules' | 'ruleChanges'>, week: number): Rules =>
  season.ruleChanges
    .filter((change) => change.week <= week)
    .sort((a, b) => a.week - b.week)
    .reduce((rules, change) => amend(rules, change.rules), season.rules)

export const legalLineupOf = ({ legalLineup, teamSize }: Rules): number =>
  Math.min(teamSize, legalLineup ?? Math.ceil(teamSize / 2))

export const isScratch = ({ handicap }: Pick<Rules, 'handicap'>): boolean => handicap.percent === 0

/** How many league games replace an entering average. With none there is no other average to use. */
export const gamesToEstablish = ({ enteringAverageGames }: Rules): number => Math.max(1, enteringAverageGames)

/** What one match offers each team. */
export const pointsOffered = ({ points, teamSize, gamesPerNight }: Rules): number =>
  gamesPerNight * (points.game + teamSize * points.bowlerGame) + points.series + teamSize * points.bowlerSeries
