import { z } from 'zod'
import { pointsRulingSchema, pointsSchema, rulesSchema, scoreKindSchema } from './schemas.ts'

const whole = z.int()
const orNone = whole.nullable()
const pins = { scratch: whole, handicap: whole, total: whole }

export const averageSchema = z.object({
  value: whole,
  source: z
    .enum(['league', 'entering', 'night', 'ruling', 'stated', 'vacancy'])
    .describe("night: the night's own, for want of another; stated: implied by a stated absent or vacancy score"),
  pins: whole.describe('The league pins and games so far, or for a source of night, those of the night'),
  games: whole,
})

export const contestSchema = pointsSchema.extend({
  by: z
    .enum(['opponent', 'target', 'forfeit', 'absence'])
    .describe('opponent: with handicap; target: scratch pins against a bye or a forfeit; absence: cannot be earned'),
  scored: whole,
  against: whole,
})

const point = contestSchema.nullable().describe('Null until it is decided, or if the rules offer none')

const countedSchema = z
  .object({
    position: whole,
    bowler: orNone,
    kind: scoreKindSchema,
    bowled: whole.describe('The part of the scratch score that was really bowled'),
    framesMissed: whole,
    average: averageSchema,
    ...pins,
    bowledOn: z.string().nullable().describe('Set for a pre-bowl or a make-up'),
    unfinished: z.boolean(),
    point,
  })
  .describe('What one place in the line-up counts in one game')

const teamGameSchema = z.object({
  game: whole,
  state: z.enum(['waiting', 'bowled', 'forfeit']),
  places: z.array(countedSchema),
  ...pins,
  target: whole.describe('The scratch pins that earn the game against a bye or a forfeit'),
  point,
})

const seriesSchema = z.object({ ...pins, target: whole, point })

const sideSchema = pointsSchema.extend({
  team: whole,
  games: z.array(teamGameSchema),
  series: seriesSchema,
  placeSeries: z.array(seriesSchema).describe('By place in the line-up'),
  pacers: z.array(z.object({ bowler: orNone, game: whole, pins: whole })),
  ruling: pointsRulingSchema.nullable().describe('If set, it gave the points'),
})

export const matchResultSchema = z.object({
  id: whole,
  week: whole,
  lane: orNone,
  status: z.enum(['scheduled', 'postponed', 'provisional', 'final']),
  sides: z.array(sideSchema).describe('One team has a bye'),
})

const teamFigures = pointsSchema.extend({ scratchPins: whole, handicapPins: whole.describe('Pins with handicap') })

const teamStandingSchema = teamFigures.extend({
  place: whole,
  id: whole,
  team: z.string(),
  percent: z.number().nullable().describe('Won of won, lost and unearned, from 0 to 100'),
  highGame: orNone,
  highSeries: orNone,
  withdrawn: z.boolean(),
  provisional: z.boolean(),
  carried: teamFigures.nullable(),
  weeks: z.array(
    teamFigures.extend({
      week: whole,
      match: whole,
      opponent: orNone,
      ruled: z.boolean(),
      games: z.array(orNone).describe('Scratch; null unless bowled to the end'),
    }),
  ),
})

export const bowlerStandingSchema = z.object({
  id: whole,
  bowler: z.string(),
  teamId: orNone,
  team: z.string().nullable(),
  division: z.string().nullable(),
  games: whole,
  pins: whole,
  average: orNone.describe('Pins over games'),
  highGame: orNone,
  highSeries: orNone,
  points: z.number().describe('Won head to head'),
  next: averageSchema.nullable().describe('The average for the next night'),
  handicap: orNone.describe('For the next night'),
})

export const standingsSchema = z.object({
  week: whole.describe('0 before the first'),
  fromWeek: whole.describe('The first week whose points count: later than 1 in a split season'),
  rules: rulesSchema.describe('In force that week'),
  nextRules: rulesSchema.describe('In force the next night'),
  provisional: z.boolean(),
  teams: z.array(teamStandingSchema),
  bowlers: z.array(bowlerStandingSchema),
})

export const highSchema = z.object({
  rank: orNone.describe('Null if not eligible'),
  id: whole.describe("The bowler's or the team's"),
  name: z.string(),
  team: z.string().nullable(),
  week: orNone.describe('Null for an average, and for a score carried from before these books'),
  ...pins,
  ineligible: z.string().nullable().describe('Why it can win no prize'),
})

const highListSchema = z.object({
  of: z.enum(['bowler', 'team']),
  what: z.enum(['game', 'series', 'average']),
  withHandicap: z.boolean(),
  division: z.string().nullable(),
  entries: z.array(highSchema),
})

export const highsSchema = z.object({
  week: whole,
  gamesSoFar: whole,
  gamesNeeded: whole,
  lists: z.array(highListSchema),
})

export const bowlerNightSchema = z.object({
  week: whole,
  date: z.string().nullable().describe('When it was bowled'),
  team: orNone,
  average: averageSchema.nullable().describe('The one that held that night'),
  handicap: orNone,
  games: z.array(z.object({ game: whole, kind: scoreKindSchema, pins: orNone, counts: z.boolean() })),
  pinsToDate: whole,
  gamesToDate: whole,
})

export const effectSchema = z.object({
  about: z.enum(['points', 'place', 'pins', 'handicap', 'average']),
  id: whole.describe("The team's for points, place and pins; else the bowler's"),
  name: z.string(),
  week: orNone.describe('Null for the season so far'),
  before: z.number().nullable(),
  after: z.number().nullable(),
})

export type Average = z.infer<typeof averageSchema>
export type Contest = z.infer<typeof contestSchema>
export type Counted = z.infer<typeof countedSchema>
export type TeamGame = z.infer<typeof teamGameSchema>
export type Series = z.infer<typeof seriesSchema>
export type Side = z.infer<typeof sideSchema>
export type MatchResult = z.infer<typeof matchResultSchema>
export type TeamStanding = z.infer<typeof teamStandingSchema>
export type BowlerStanding = z.infer<typeof bowlerStandingSchema>
export type Standings = z.infer<typeof standingsSchema>
export type High = z.infer<typeof highSchema>
export type HighList = z.infer<typeof highListSchema>
export type Highs = z.infer<typeof highsSchema>
export type BowlerNight = z.infer<typeof bowlerNightSchema>
export type Effect = z.infer<typeof effectSchema>
