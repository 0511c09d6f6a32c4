import { z } from 'zod'
import { idSchema } from '../api/endpoint.ts'
import { PERFECT_GAME } from '../scoring/format.ts'
import { frameNumberSchema, noTapSchema } from '../scoring/schemas.ts'
import { MAX_BOWLERS, MAX_LANES, MAX_NAME_LENGTH, MOST_BOUGHT } from './limits.ts'

export const laneNumberSchema = z.int().min(1).max(MAX_LANES)

/** A bowler's id, or 0 for the one line of a Baker game. */
export const lineIdSchema = z.int().min(0)

export const gameNumberSchema = z.int().min(1)

/** Text with no control character, and no half of a surrogate pair. */
export const ONE_LINE = /^[^\p{Cc}\p{Cs}]*$/u

export const nameSchema = z
  .string()
  .trim()
  .min(1, 'A name cannot be empty')
  .max(MAX_NAME_LENGTH, `A name has at most ${MAX_NAME_LENGTH} characters`)
  .regex(ONE_LINE, 'A name is one line of text')

export const styleSchema = z.enum(['standard', '3-6-9', 'baker'])

export const handicapSchema = z.int().min(-PERFECT_GAME).max(PERFECT_GAME)

export const leagueTermsSchema = z.object({
  absentScore: z.int().min(0).max(PERFECT_GAME).describe('What this bowler scores when absent'),
  vacancy: z.object({ score: z.int().min(0).max(PERFECT_GAME), handicap: handicapSchema }),
  unfilled: z.boolean().optional().describe('The seat stands for a place that the roster leaves empty'),
})

export const seatSchema = z.object({
  id: lineIdSchema,
  name: z.string(),
  handicap: handicapSchema,
  noTap: noTapSchema.optional(),
  bumpers: z.boolean().optional(),
  skipped: z.boolean().optional().describe('Passed over until they are back; their frames wait'),
  away: z.enum(['absent', 'vacant']).optional(),
  league: leagueTermsSchema.optional().describe('In a match, a bowler without these is a pacer'),
})

export const matchSchema = z.object({
  id: idSchema,
  team: idSchema,
  places: z
    .array(z.int().min(1).max(MAX_BOWLERS))
    .max(MAX_BOWLERS)
    .optional()
    .describe("The places in the team's line-up that are bowled here, where the others are bowled at another time"),
})

export const gamesBoughtSchema = z.int().min(1).max(MOST_BOUGHT.games)

export const minutesSchema = z.int().min(1).max(MOST_BOUGHT.minutes)

export const limitSchema = z.object({
  games: gameNumberSchema.optional(),
  until: z.number().optional().describe('When the time bought runs out, in milliseconds since 1970'),
})

export const turnSchema = z.object({ bowler: lineIdSchema, frame: frameNumberSchema, ball: z.int().min(1).max(3) })

export const placeSchema = turnSchema.extend({ party: idSchema.optional(), game: gameNumberSchema.optional() })

export type Style = z.infer<typeof styleSchema>
export type Seat = z.infer<typeof seatSchema>
export type Match = z.infer<typeof matchSchema>
export type Limit = z.infer<typeof limitSchema>
export type Turn = z.infer<typeof turnSchema>
export type Place = z.infer<typeof placeSchema>
