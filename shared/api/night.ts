import { z } from 'zod'
import { MAX_BOWLERS } from '../lane/limits.ts'
import { laneNumberSchema } from '../lane/terms.ts'
import { MAX_TEAMS } from '../league/limits.ts'
import { matchResultSchema } from '../league/result-schemas.ts'
import { teamSizeSchema, weekNumberSchema, weekSchema } from '../league/schemas.ts'
import { doneSchema, endpoint, idSchema, topic } from './endpoint.ts'
import { leagueInPath } from './leagues.ts'

const nightBowlerSchema = z.object({
  id: z.int(),
  name: z.string(),
  team: z.int().nullable().describe('Null for a substitute'),
  average: z.int().nullable().describe('For games bowled today'),
  handicap: z.int().nullable(),
})

const placeSchema = z.object({ position: teamSizeSchema, bowler: idSchema.nullable().describe('Null for a vacancy') })

const placeStatusSchema = z
  .enum(['open', 'missed', 'scored'])
  .describe('open: has games to bowl; missed: absent or vacant all night on the lanes, which a make-up can replace')

const nightTeamSchema = z.object({
  id: z.int(),
  name: z.string(),
  won: z.number().describe('Points from the games in the books'),
  lineup: z.array(placeSchema.extend({ status: placeStatusSchema })),
  due: z.boolean().describe('Has games to bowl, and is not on the lanes'),
  party: z
    .object({ id: z.int(), lane: z.int(), practice: z.boolean() })
    .nullable()
    .describe('While it is on the lanes'),
  resumes: z.int().nullable().describe('A party that was closed in mid-match, and carries on when the team is sent'),
})

const nightMatchSchema = matchResultSchema.pick({ id: true, lane: true, status: true }).extend({
  teams: z.array(nightTeamSchema).describe('One team has a bye'),
  trouble: z.string().nullable().describe('Why a match that is due cannot go to its own pair'),
  offer: z.int().nullable().describe("The first team's lane: its own, or one of the nearest free pair, if any"),
})

const nightSchema = z.object({
  league: z.int(),
  name: z.string(),
  closed: z.boolean(),
  today: z.string(),
  week: weekSchema.nullable().describe('Null if there is no schedule yet'),
  weeks: z.array(weekSchema.extend({ postponed: z.int().describe('Matches to be made up'), inPlay: z.boolean() })),
  matches: z.array(nightMatchSchema).describe('Empty for a position round that cannot be paired yet'),
  bowlers: z.array(nightBowlerSchema),
  vacancy: z.object({ average: z.int(), handicap: z.int() }),
  pairs: z
    .array(z.object({ lane: z.int(), heldFor: z.string().nullable() }))
    .describe('The free pairs, each by its odd lane'),
})

const teamOrderSchema = z.object({
  team: idSchema,
  lineup: z
    .array(placeSchema.extend({ absent: z.boolean().optional() }))
    .min(1, 'A line-up needs at least one place')
    .max(MAX_BOWLERS)
    .optional()
    .describe('The places to bowl now; by default those that are open'),
})

const matchOrderSchema = z.object({
  match: idSchema,
  lane: laneNumberSchema.optional().describe("The first team's starting lane; by default the schedule's"),
  teams: z.array(teamOrderSchema).min(1).max(2).optional().describe('By default those that are due'),
})

export type Night = z.infer<typeof nightSchema>
export type NightMatch = z.infer<typeof nightMatchSchema>
export type NightTeam = z.infer<typeof nightTeamSchema>
export type MatchOrder = z.infer<typeof matchOrderSchema>
export type Lineup = NonNullable<z.infer<typeof teamOrderSchema>['lineup']>

export const listNights = endpoint({
  method: 'GET',
  path: '/api/v1/nights',
  who: ['desk'],
  summary: 'The night of each league that bowls today, or is on the lanes',
  reply: z.object({ nights: z.array(nightSchema) }),
})

export const getNight = endpoint({
  method: 'GET',
  path: '/api/v1/leagues/:league/night',
  who: ['desk'],
  summary: "A week's matches as they would go to the lanes now, with line-ups, handicaps and free pairs",
  input: leagueInPath.extend({
    week: weekNumberSchema.optional().describe("By default today's, else the one on the lanes, else the next"),
  }),
  reply: nightSchema,
})

export const sendNight = endpoint({
  method: 'POST',
  path: '/api/v1/leagues/:league/night',
  who: ['desk'],
  summary: "Open the lanes for a week's matches, all or none. On another date they are pre-bowls or make-ups",
  input: leagueInPath.extend({
    week: weekNumberSchema,
    matches: z
      .array(matchOrderSchema)
      .min(1)
      .max(MAX_TEAMS)
      .optional()
      .describe('By default all that are due and not postponed'),
    practice: z.boolean().default(true).describe('The lanes take no ball until scoring is started'),
  }),
  reply: z.object({ lanes: z.array(z.int()) }),
})

const onLanes = leagueInPath.extend({ match: idSchema.optional().describe("By default all of the league's") })

export const startScoring = endpoint({
  method: 'POST',
  path: '/api/v1/leagues/:league/night/start',
  who: ['desk'],
  summary: "End practice on a league's lanes",
  input: onLanes,
  reply: doneSchema,
})

export const closeNight = endpoint({
  method: 'POST',
  path: '/api/v1/leagues/:league/night/close',
  who: ['desk'],
  summary: "Close a league's lanes, all or none",
  input: onLanes.extend({ unfinished: z.boolean().default(false).describe('Even if a team has games left to bowl') }),
  reply: doneSchema,
})

export const nightsTopic = topic({
  name: 'nights',
  who: ['desk'],
  summary: 'Changes whenever a night may have, ordinary balls aside: read it again. The key is 0',
  value: z.object({ changes: z.int() }),
})
