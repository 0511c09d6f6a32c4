import { z } from 'zod'
import {
  bowlerNightSchema,
  bowlerStandingSchema,
  highsSchema,
  matchResultSchema,
  standingsSchema,
} from '../league/result-schemas.ts'
import { leagueScoreSchema, rulesSchema, weekNumberSchema, weekSchema } from '../league/schemas.ts'
import { scoreSchema } from '../scoring/schemas.ts'
import { endpoint, idSchema, type ReplyOf } from './endpoint.ts'
import { leagueInPath } from './leagues.ts'

// Anyone may ask, but a league that is not published answers only the desk and its secretary.

const asOf = leagueInPath.extend({
  week: z.int().min(0).max(100_000).optional().describe('As of this week; by default the last one bowled'),
})

export const getStandings = endpoint({
  method: 'GET',
  path: '/api/v1/leagues/:league/standings',
  who: 'anyone',
  summary: "Team standings, and the bowlers' averages and handicaps",
  input: asOf.extend({
    part: z.enum(['current', 'all']).default('current').describe('Of a split season'),
    play: z.enum(['finished', 'live']).default('finished').describe('live: as they would be if play stopped now'),
  }),
  reply: standingsSchema,
})

export const getRecap = endpoint({
  method: 'GET',
  path: '/api/v1/leagues/:league/weeks/:week',
  who: 'anyone',
  summary: "A week's recap, with the scores behind it and each bowler's average for that night",
  input: leagueInPath.extend({ week: weekNumberSchema }),
  reply: z.object({
    week: weekSchema,
    rules: rulesSchema,
    matches: z.array(matchResultSchema),
    scores: z.array(leagueScoreSchema.extend({ source: z.enum(['paper', 'lanes']) })),
  }),
})

export type Recap = ReplyOf<typeof getRecap>

export const getMatch = endpoint({
  method: 'GET',
  path: '/api/v1/leagues/:league/matches/:match',
  who: 'anyone',
  summary: "A match's recap, and the scorecard of each game bowled on the lanes",
  input: leagueInPath.extend({ match: idSchema }),
  reply: z.object({
    week: weekSchema,
    rules: rulesSchema,
    result: matchResultSchema,
    cards: z.array(
      z.object({
        party: z.int().nullable().describe('Null for a game from a file'),
        team: z.int().nullable(),
        game: z.int(),
        position: z.int().nullable().describe('Null for a pacer'),
        bowler: z.int(),
        line: z.int().describe("The bowler's id in the party, which a correction names"),
        name: z.string(),
        score: scoreSchema,
      }),
    ),
  }),
})

export const getHighs = endpoint({
  method: 'GET',
  path: '/api/v1/leagues/:league/highs',
  who: 'anyone',
  summary: 'High games, series and averages, with why a score can win no prize',
  input: asOf.extend({ top: z.int().min(1).max(100).default(5).describe('Eligible places in each list') }),
  reply: highsSchema,
})

export const getLeagueBowler = endpoint({
  method: 'GET',
  path: '/api/v1/leagues/:league/bowlers/:bowler',
  who: 'anyone',
  summary: "A bowler's season night by night: the arithmetic behind their average",
  input: asOf.extend({ bowler: idSchema }),
  reply: z.object({
    standing: bowlerStandingSchema,
    nextRules: rulesSchema,
    nights: z.array(bowlerNightSchema),
    points: z.array(z.object({ week: z.int(), won: z.number() })).describe('Won head to head'),
  }),
})
