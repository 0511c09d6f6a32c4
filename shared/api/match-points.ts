import { z } from 'zod'
import { pointsSchema } from '../league/schemas.ts'
import { topic } from './endpoint.ts'

const contestSchema = z.object({
  scratch: z.int(),
  handicap: z.int(),
  total: z.int().describe('With handicap, pre-bowled scores included'),
  target: z.int().nullable().describe('Against a bye or a forfeit, the scratch pins that earn the point'),
  won: z.number().nullable().describe('The team points that it wins as it stands; null until it is under way'),
  forfeit: z.boolean().describe('The team had too few bowlers; for a series, in every game so far'),
})

const teamPointsSchema = pointsSchema.extend({
  id: z.int(),
  name: z.string(),
  games: z.array(contestSchema).describe("Each of the night's games, in order"),
  series: contestSchema,
  places: z
    .array(
      z.object({
        bowler: z.int().nullable().describe('Whoever had the place last; null for a vacancy'),
        won: z.number(),
        games: z.array(z.number().nullable()),
        series: z.number().nullable(),
      }),
    )
    .describe('Head-to-head points by place in the line-up; empty if the league has none'),
})

const matchPointsSchema = z.object({
  league: z.string(),
  week: z.int(),
  final: z.boolean().describe('Every game is finished'),
  provisional: z.boolean().describe("A bowler has no average yet, so a handicap follows the night's own scores"),
  teams: z.array(teamPointsSchema).describe('One team has a bye'),
})

export type TeamPoints = z.infer<typeof teamPointsSchema>
export type MatchPoints = z.infer<typeof matchPointsSchema>

export const matchPointsTopic = topic({
  name: 'matchPoints',
  who: 'anyone',
  summary: "A match's points as if play stopped now. The key is the match; null unless it is on the lanes",
  value: matchPointsSchema.nullable(),
})
