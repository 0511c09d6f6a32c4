import { z } from 'zod'
import { idSchema } from '../api/endpoint.ts'
import { MAX_BOWLERS } from '../lane/limits.ts'
import { laneNumberSchema, nameSchema } from '../lane/terms.ts'
import { PERFECT_GAME } from '../scoring/format.ts'
import { MAX_GAMES_PER_NIGHT } from './limits.ts'

export const weekNumberSchema = z.int().min(1).max(100_000)
export const dateSchema = z.iso.date('A date is written as 2026-09-08')
export const totalSchema = z.int().min(0).max(PERFECT_GAME, `A game is at most ${PERFECT_GAME}`)
export const teamSizeSchema = z.int().min(1).max(MAX_BOWLERS)
export const leagueGameSchema = z.int().min(1).max(MAX_GAMES_PER_NIGHT)
const countSchema = z.int().min(0).max(100_000_000)
const worthSchema = z.number().min(0).max(100).multipleOf(0.5)
const earnedSchema = z.number().min(0).max(1_000_000).multipleOf(0.25)

const handicapRulesSchema = z.strictObject({
  percent: z.int().min(0).max(100).describe('0 is a scratch league'),
  basis: totalSchema,
  max: totalSchema.nullable(),
  negative: z.boolean().describe('An average over the basis costs pins'),
})

const pointRulesSchema = z.strictObject({
  game: worthSchema,
  series: worthSchema,
  bowlerGame: worthSchema,
  bowlerSeries: worthSchema,
})

export const rulesSchema = z.strictObject({
  handicap: handicapRulesSchema,
  enteringAverageGames: z.int().min(0).max(1000),
  absentPenalty: totalSchema,
  vacancyScore: totalSchema,
  earnMargin: totalSchema,
  points: pointRulesSchema,
  tieBreak: z.enum(['handicapPins', 'scratchPins']),
  teamSize: teamSizeSchema,
  gamesPerNight: leagueGameSchema,
  legalLineup: z.int().min(0).max(MAX_BOWLERS).nullable().describe('Null is half the team, rounded up'),
  prizeMinimum: z.number().min(0).max(1).describe("The share of the season's games needed for a prize"),
})

export const rulesPatchSchema = rulesSchema
  .extend({ handicap: handicapRulesSchema.partial(), points: pointRulesSchema.partial() })
  .partial()

export const ruleChangeSchema = z.object({ week: weekNumberSchema, rules: rulesPatchSchema })

export const pointsSchema = z.object({ won: earnedSchema, lost: earnedSchema, unearned: earnedSchema })

export const carriedTeamSchema = pointsSchema.extend({
  scratchPins: countSchema,
  handicapPins: countSchema.describe('Pins with handicap'),
})

const carriedBowlerSchema = z
  .object({
    pins: countSchema,
    games: countSchema,
    highGame: totalSchema.optional(),
    highSeries: countSchema.optional(),
  })
  .refine(({ pins, games }) => pins <= games * PERFECT_GAME, `That is more than ${PERFECT_GAME} pins a game`)

export const teamSchema = z.object({
  id: idSchema,
  name: nameSchema,
  withdrawnFrom: weekNumberSchema.optional().describe('From this week on the team is a bye'),
  carried: carriedTeamSchema.optional().describe('From before the first week in these books'),
})

export const memberSchema = z.object({
  id: idSchema.describe("The bowler's id"),
  name: z.string(),
  team: idSchema.nullable().describe('Null for a substitute'),
  enteringAverage: totalSchema.optional(),
  division: nameSchema.optional(),
  carried: carriedBowlerSchema.optional(),
})

export const weekSchema = z.object({
  number: weekNumberSchema,
  date: dateSchema.nullable(),
  positionRound: z.boolean().optional(),
  restartsPoints: z.boolean().optional().describe('The first week of a later part of a split season'),
})

export const fixtureSchema = z.object({
  id: idSchema,
  week: weekNumberSchema,
  lane: laneNumberSchema.nullable().describe("The first team's starting lane"),
  teams: z.tuple([idSchema.nullable(), idSchema.nullable()]).describe('One null is a bye; two are still to be paired'),
  postponed: z.boolean().optional(),
  inPlay: z.boolean().optional().describe('On the lanes now, so a place with no score yet is no vacancy'),
})

export const scoreKindSchema = z.enum(['bowled', 'absent', 'vacant', 'partial', 'shared', 'pacer'])

export const leagueScoreSchema = z.object({
  week: weekNumberSchema.describe('The week whose points it counts for'),
  team: idSchema.nullable().describe("Null counts for the bowler's average alone"),
  game: leagueGameSchema,
  position: teamSizeSchema.describe("The place in the line-up, from 1; a pacer's is not used"),
  bowler: idSchema.nullable(),
  kind: scoreKindSchema,
  pins: totalSchema
    .nullable()
    .describe('Pins bowled, missed frames aside. Absent or vacant: a stated score, or null for what the rules give'),
  framesMissed: z.int().min(0).max(10).optional(),
  bowledOn: dateSchema.optional().describe("A pre-bowl or a make-up; by default the week's date"),
  unfinished: z.boolean().optional().describe('In play, abandoned or with a hole: the pins are those so far'),
  balls: z.string().optional().describe('The packed frames of an imported game'),
})

const reasonSchema = z.string().trim().max(500)

export const pointsRulingSchema = pointsSchema
  .extend({ type: z.literal('points'), week: weekNumberSchema, team: idSchema, reason: reasonSchema })
  .describe("Replaces a team's points for one week")

export const averageRulingSchema = z
  .object({
    type: z.literal('average'),
    week: weekNumberSchema,
    lastWeek: weekNumberSchema.optional().describe('By default it holds for the rest of the season'),
    bowler: idSchema,
    average: totalSchema,
    reason: reasonSchema,
  })
  .describe('Sets the average that a bowler uses from a week on')

export const rulingSchema = z.discriminatedUnion('type', [pointsRulingSchema, averageRulingSchema])

export const seasonSchema = z.object({
  rules: rulesSchema,
  ruleChanges: z.array(ruleChangeSchema),
  teams: z.array(teamSchema),
  bowlers: z.array(memberSchema).describe("A team's bowlers stand in their usual order"),
  weeks: z.array(weekSchema),
  matches: z.array(fixtureSchema).describe('A team has at most one in a week'),
  scores: z.array(leagueScoreSchema),
  rulings: z.array(rulingSchema).describe('Oldest first; a later one overrules'),
})

export type Rules = z.infer<typeof rulesSchema>
export type RulesPatch = z.infer<typeof rulesPatchSchema>
export type RuleChange = z.infer<typeof ruleChangeSchema>
export type Points = z.infer<typeof pointsSchema>
export type Team = z.infer<typeof teamSchema>
export type Member = z.infer<typeof memberSchema>
export type Week = z.infer<typeof weekSchema>
export type Fixture = z.infer<typeof fixtureSchema>
export type ScoreKind = z.infer<typeof scoreKindSchema>
export type LeagueScore = z.infer<typeof leagueScoreSchema>
export type Ruling = z.infer<typeof rulingSchema>
export type PointsRuling = z.infer<typeof pointsRulingSchema>
export type AverageRuling = z.infer<typeof averageRulingSchema>
export type Season = z.infer<typeof seasonSchema>
