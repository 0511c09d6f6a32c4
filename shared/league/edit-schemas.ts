import { z } from 'zod'
import { idSchema } from '../api/endpoint.ts'
import { laneNumberSchema, nameSchema } from '../lane/terms.ts'
import { MAX_MEMBERS, MAX_TEAMS, MAX_WEEKS } from './limits.ts'
import {
  dateSchema,
  fixtureSchema,
  leagueScoreSchema,
  memberSchema,
  rulesPatchSchema,
  rulingSchema,
  teamSchema,
  weekSchema,
} from './schemas.ts'

const week = z.int().min(1).max(MAX_WEEKS, `A season has at most ${MAX_WEEKS} weeks`)
const weeks = z.array(week).max(MAX_WEEKS).default([])

export const planSchema = z.object({
  firstWeek: week.default(1).describe('Earlier weeks stay as they are; in a new league, a start in mid-season'),
  firstDate: dateSchema.refine((date) => date < '9000', 'That date is too far off'),
  weeks: week.describe('How many, from the first week on'),
  everyDays: z.int().min(1).max(62).default(7),
  skip: z.array(dateSchema).max(MAX_WEEKS).default([]).describe('Dates with no bowling'),
  firstLane: laneNumberSchema.refine((lane) => lane % 2 === 1, 'A pair starts on an odd lane').default(1),
  positionRounds: weeks,
  splits: weeks.describe('The weeks in which the points restart'),
})

const recruitSchema = memberSchema
  .omit({ team: true })
  .extend({
    id: idSchema.optional().describe('A bowler on file'),
    name: nameSchema.optional().describe('A new bowler'),
  })
  .refine((recruit) => recruit.id !== undefined || recruit.name !== undefined, 'A bowler needs a name or an id')

export const rosterSchema = z.array(recruitSchema).max(MAX_MEMBERS)

const paperScoreSchema = leagueScoreSchema.omit({ week: true, team: true, unfinished: true, balls: true })

const edit = <Type extends string, Fields extends z.ZodRawShape>(type: Type, summary: string, fields: Fields) =>
  z.object({ type: z.literal(type), ...fields }).describe(summary)

const teamOrNone = idSchema.nullable().describe('Null for the substitutes')
const match = fixtureSchema.pick({ id: true, lane: true, teams: true }).partial({ id: true })

export const editSchema = z.discriminatedUnion('type', [
  edit('rename', 'Renames the league or its season', { name: nameSchema.optional(), season: nameSchema.optional() }),
  edit('rules', 'Changes the rules given, from a week to the end of the season', { week, rules: rulesPatchSchema }),
  edit('dropRuleChange', 'Takes back the rule changes of a week', { week }),
  edit('team', 'Adds a team, or with an id replaces all its facts', {
    team: teamSchema.partial({ id: true }),
    bowlers: rosterSchema.optional().describe('Its whole roster, in order'),
  }),
  edit('removeTeam', 'Removes a team that has no scores; its matches become byes', { team: idSchema }),
  edit('roster', 'Sets a whole roster, in order. Those left off stay as substitutes if they have scores', {
    team: teamOrNone,
    bowlers: rosterSchema,
  }),
  edit('bowler', "Adds one bowler, or replaces all of one's facts", { team: teamOrNone, bowler: recruitSchema }),
  edit('removeBowler', 'Removes a bowler who has no scores', { bowler: idSchema }),
  edit('schedule', 'Draws a round robin from a week on; those weeks must have no scores', { plan: planSchema }),
  edit('week', 'Adds a week, or replaces its date and kind', { week: weekSchema.extend({ number: week }) }),
  edit('skipDate', "Gives up a week's date: it and every later week move on to the next date", { week }),
  edit('removeWeek', 'Removes a week that has no scores', { week }),
  edit('matches', "Sets a week's matches by hand", { week, matches: z.array(match).max(MAX_TEAMS) }),
  edit('pair', 'Freezes a position round as the standings are now', { week }),
  edit('postpone', 'Marks a match as postponed, or not', { match: idSchema, postponed: z.boolean() }),
  edit('scores', "Sets all of a team's paper scores for a week. One that the lanes already hold is not stored", {
    week,
    team: idSchema,
    scores: z.array(paperScoreSchema).max(1000),
  }),
  edit('ruling', 'Records a ruling', { ruling: rulingSchema }),
  edit('withdrawRuling', 'Takes back a ruling', { index: z.int().min(0).describe('Its place in the list, from 0') }),
  edit('publish', 'Desk only: opens the read-only page to anyone, or makes it private', { published: z.boolean() }),
  edit('close', 'Desk only: freezes the season, or reopens it', { closed: z.boolean() }),
])

export type Plan = z.infer<typeof planSchema>
export type Recruit = z.infer<typeof recruitSchema>
export type Edit = z.infer<typeof editSchema>
export type EditRequest = z.input<typeof editSchema>
export type EditOf<Type extends Edit['type']> = Extract<Edit, { type: Type }>
