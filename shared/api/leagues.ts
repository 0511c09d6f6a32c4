import { z } from 'zod'
import { nameSchema } from '../lane/terms.ts'
import { editSchema, planSchema, rosterSchema } from '../league/edit-schemas.ts'
import { MAX_TEAMS } from '../league/limits.ts'
import { effectSchema, matchResultSchema } from '../league/result-schemas.ts'
import { PRESET_NAMES } from '../league/rules.ts'
import {
  fixtureSchema,
  leagueGameSchema,
  rulesPatchSchema,
  seasonSchema,
  teamSchema,
  totalSchema,
} from '../league/schemas.ts'
import { passwordSchema } from './access.ts'
import { doneSchema, endpoint, idSchema, topic } from './endpoint.ts'

const KEEPERS = ['desk', 'secretary'] as const
const A_SEASON_OF_EDITS = 2_000_000

export const leagueInPath = z.object({ league: idSchema })

const leagueSummarySchema = z.object({
  id: z.int().describe('Each season of a league has an id of its own'),
  name: z.string(),
  season: z.string(),
  closed: z.boolean(),
  published: z.boolean(),
  previous: z.int().nullable().describe('The season that this one was rolled over from'),
  keeps: z.boolean().describe('The caller may change it'),
  teamCount: z.int(),
  weekCount: z.int(),
  firstDate: z.string().nullable(),
  lastDate: z.string().nullable(),
})

const leagueSchema = leagueSummarySchema.extend({
  ...seasonSchema.omit({ scores: true }).shape,
  revision: z.int().describe('Grows with each change'),
  hasSecretary: z.boolean(),
  latestWeek: z.int().describe('The last week bowled, or 0'),
  matches: z.array(
    fixtureSchema.extend({
      status: matchResultSchema.shape.status,
      tentative: z.boolean().describe('A position round that still follows the standings'),
    }),
  ),
})

export type LeagueSummary = z.infer<typeof leagueSummarySchema>
export type League = z.infer<typeof leagueSchema>

export const listLeagues = endpoint({
  method: 'GET',
  path: '/api/v1/leagues',
  who: 'anyone',
  summary:
    "The seasons that the caller may read, newest first: all for the desk, a secretary's own, else those published",
  reply: z.object({ leagues: z.array(leagueSummarySchema) }),
})

export const createLeague = endpoint({
  method: 'POST',
  path: '/api/v1/leagues',
  who: ['desk'],
  summary: 'Start a league',
  input: z.object({
    name: nameSchema,
    season: nameSchema.optional().describe("Such as 2026-27; by default the schedule's years"),
    preset: z.enum(PRESET_NAMES).default('4-point'),
    rules: rulesPatchSchema.default({}),
    teams: z
      .array(teamSchema.omit({ id: true }).extend({ bowlers: rosterSchema.default([]) }))
      .max(MAX_TEAMS, `A league has at most ${MAX_TEAMS} teams`)
      .default([]),
    substitutes: rosterSchema.default([]),
    plan: planSchema.optional(),
  }),
  reply: leagueSchema,
  bodyLimit: A_SEASON_OF_EDITS,
})

export const getLeague = endpoint({
  method: 'GET',
  path: '/api/v1/leagues/:league',
  who: 'anyone',
  summary: "A season's rules, teams, bowlers, schedule and rulings. Private until published",
  input: leagueInPath,
  reply: leagueSchema,
})

export const deleteLeague = endpoint({
  method: 'DELETE',
  path: '/api/v1/leagues/:league',
  who: ['desk'],
  summary: 'Delete a season that has no scores',
  input: leagueInPath,
  reply: doneSchema,
})

export const rollOverLeague = endpoint({
  method: 'POST',
  path: '/api/v1/leagues/:league/next-season',
  who: ['desk'],
  summary: "Start a new season with this one's rules and teams, and its final averages as entering averages",
  input: leagueInPath.extend({ season: nameSchema.optional(), plan: planSchema.optional() }),
  reply: leagueSchema,
})

const editsSchema = leagueInPath.extend({
  edits: z.array(editSchema).min(1).max(1000).describe('Made in order, all or none'),
  reason: z.string().trim().max(500).default('').describe('For the record'),
  revision: z.int().optional().describe('Refuse if the books have changed since this revision'),
})

const outcomeSchema = z.object({
  lines: z.array(z.string()).describe('What is changed, in words'),
  effects: z.array(effectSchema).describe('The figures that change because of it'),
  moreEffects: z.int().describe('How many were left off the list'),
})

export type Outcome = z.infer<typeof outcomeSchema>

export const editLeague = endpoint({
  method: 'POST',
  path: '/api/v1/leagues/:league/edits',
  who: KEEPERS,
  summary: "Change a season's facts, and record who did and what followed",
  input: editsSchema,
  reply: outcomeSchema.extend({ revision: z.int() }),
  bodyLimit: A_SEASON_OF_EDITS,
})

export const previewLeagueEdits = endpoint({
  method: 'POST',
  path: '/api/v1/leagues/:league/preview',
  who: KEEPERS,
  summary: 'What these edits would change; nothing is saved',
  input: editsSchema,
  reply: outcomeSchema,
  bodyLimit: A_SEASON_OF_EDITS,
})

const correctedGameSchema = z.object({
  bowler: idSchema,
  game: leagueGameSchema,
  pins: totalSchema,
  unfinished: z.boolean().default(false).describe('The correction leaves a hole'),
})

export const previewGameCorrection = endpoint({
  method: 'POST',
  path: '/api/v1/matches/:match/preview',
  who: KEEPERS,
  summary: 'What would change if a corrected ball brought games on the lanes to these pins',
  input: z.object({ match: idSchema, games: z.array(correctedGameSchema).min(1).max(16) }),
  reply: outcomeSchema,
})

export const listLeagueChanges = endpoint({
  method: 'GET',
  path: '/api/v1/leagues/:league/changes',
  who: KEEPERS,
  summary: 'The record of changes, newest first, 50 at a time',
  input: leagueInPath.extend({ before: idSchema.optional().describe("The last page's `next`") }),
  reply: z.object({
    changes: z.array(outcomeSchema.extend({ id: z.int(), time: z.number(), by: z.string(), reason: z.string() })),
    next: z.int().nullable(),
  }),
})

export const setSecretary = endpoint({
  method: 'PUT',
  path: '/api/v1/leagues/:league/secretary',
  who: ['desk'],
  summary: "Set the secretary's password, or with null remove it. Either signs the secretary out",
  input: leagueInPath.extend({ password: passwordSchema.nullable() }),
  reply: doneSchema,
})

export const secretaryLogin = endpoint({
  method: 'POST',
  path: '/api/v1/leagues/:league/login',
  who: 'anyone',
  summary: "Sign in as this league's secretary",
  input: leagueInPath.extend({ password: z.string().max(200) }),
  reply: z.object({ token: z.string() }),
})

export const booksTopic = topic({
  name: 'books',
  who: 'anyone',
  summary: "Changes whenever a league's books may have: read them again. The key is 0",
  value: z.object({ changes: z.int() }),
})
