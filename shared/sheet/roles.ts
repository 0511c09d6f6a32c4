/** What a column can hold: its label, and the titles that people give it, without case, spaces or punctuation. */
export const ROLES = {
  bowler: ['Bowler', /^((bowlers?|players?|member|full)?name|bowlers?|players?|(team)?member|initials)$/],
  firstName: ['First name', /^((first|given|fore)name|first)$/],
  lastName: ['Last name', /^((last|family|sur)name|last)$/],
  bowlerId: ['Bowler ID', /^(bowler|player|member|usbc|card)(id|no|num|number)$/],
  league: ['League', /^(league|season)(name)?$/],
  week: ['Week', /^(week|wk)(no|nr|num|number)?$/],
  date: ['Date', /^((match|game|league|week|scheduled)?date|datetime)$/],
  bowledOn: ['Bowled on', /^(bowledon|playedon|date(bowled|played)|bowleddate)$/],
  lane: ['Lane', /^(start|starting)?(lanes?|ln|(lane)?pair)(no|nr|num|number)?$/],
  team: ['Team', /^(team(name)?|tm)$/],
  teamNumber: ['Team number', /^team(id|no|nr|num|number)$/],
  opponent: ['Opponent', /^(opponents?|opp|opposing|vs|versus|against)(team|name)?$/],
  average: [
    'Entering average',
    /^((e|ent|enter|entering|entry|book|start|starting|prev|previous)(avg|ave|average)\d*|entering|book)$/,
  ],
  position: ['Position', /^(position|pos|lineup|lineupposition)$/],
  kind: ['Kind', /^(kind|scorekind|scoretype)$/],
  framesMissed: ['Frames missed', /^(framesmissed|missedframes)$/],
  game: [
    'A game',
    /^((game|gm|g|score)(no)?\d{1,2}(score)?|\d{1,2}(st|nd|rd|th)(game|gm)?|game(one|two|three|four|five))$/,
  ],
  series: ['Series total', /^(scratch)?(series|total|tot|ser)(total|pins|scratch)?$/],
  gameNumber: ['Game number', /^(game|gm)(no|nr|num|number)?$/],
  score: ['Score', /^((game|final|total|scratch)?scores?|pins|pinfall|scratch|gametotal)$/],
  balls: ['Game in notation', /^(balls|rolls|throws|frames|notation|marks|scorecard)$/],
  ball: ['A ball', /^((f|fr|frame)\d{1,2})?(b|ball|t|throw|r|roll|shot)\d{1,2}$/],
  frame: ['A frame', /^(f|fr|frame)\d{1,2}$/],
  none: ['Passed over', /^$/],
} as const

export type ColumnRole = keyof typeof ROLES

export const COLUMN_ROLES = Object.keys(ROLES) as [ColumnRole, ...ColumnRole[]]

export const labelOf = (role: ColumnRole): string => ROLES[role][0]

/** The roles that several columns of one sheet can have. */
export const isRepeatable = (role: ColumnRole): boolean => ['game', 'ball', 'frame', 'none'].includes(role)

export const holdsScores = (role: ColumnRole): boolean => ['game', 'score', 'balls', 'ball', 'frame'].includes(role)

export const titleKey = (title: string): string =>
  title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/#\s*$/, 'no')
    .replace(/\((pins|scratch)\)/, '')
    .replace(/[^\p{L}\p{N}]/gu, '')

export function roleOfTitle(title: string): ColumnRole {
  const key = titleKey(title)
  return COLUMN_ROLES.find((role) => ROLES[role][1].test(key)) ?? 'none'
}

/** The index of each role's first column, or -1. */
export type Places = Record<ColumnRole, number>

export function placesOf(columns: { role: ColumnRole }[]): Places {
  const at = Object.fromEntries(
    COLUMN_ROLES.map((role) => [role, columns.findIndex((column) => column.role === role)]),
  ) as Places
  return at.team < 0 ? { ...at, team: at.teamNumber } : at
}

export const namesBowlers = (at: Places): boolean => Math.max(at.bowler, at.firstName, at.lastName, at.bowlerId) >= 0
