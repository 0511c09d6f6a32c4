import { z } from 'zod'
import { frameSchema, noTapSchema } from '../scoring/schemas.ts'
import { limitSchema, matchSchema, seatSchema, styleSchema, turnSchema } from './terms.ts'

const headingSchema = z.object({
  id: z.int(),
  name: z.string(),
  handicap: z.int(),
  earlierPins: z.int().describe('Scratch pins of the earlier games; add the total for the series'),
  earlierGames: z.int(),
  noTap: noTapSchema.nullable(),
  bumpers: z.boolean(),
  status: z.enum(['bowling', 'skipped', 'absent', 'vacant']),
  pacer: z.boolean().describe('Bowls along in a match, and counts for no team'),
  holes: z.array(z.int()).describe('Frames that a correction left waiting for a ball'),
})

const cardSchema = headingSchema.extend({
  total: z.int(),
  maxPossible: z.int(),
  frames: z.array(frameSchema).length(10),
})

const partyHeadSchema = z.object({
  id: z.int(),
  title: z.string(),
  game: z.int(),
  style: styleSchema,
  openedAt: z.number(),
  limit: limitSchema,
  match: matchSchema.nullable(),
  practice: z.boolean(),
  lineup: z.array(seatSchema).describe('Who takes the frames of a Baker game, and who starts the next game'),
})

const leaveSchema = z.array(z.int()).nullable().describe('What the last ball left standing, where that was entered')

const partyViewSchema = partyHeadSchema.extend({
  up: turnSchema.nullable(),
  leave: leaveSchema,
  bowlers: z.array(cardSchema),
})

export const viewSchema = z.object({
  lane: z.int(),
  seq: z.int(),
  epoch: z.number(),
  party: partyViewSchema.nullable(),
})

const settled = z.int().nullable().optional()

const frameChangeSchema = z
  .tuple([z.int(), z.string(), settled, settled, settled, z.array(z.int()).optional()])
  .describe('Frame number, marks, bonus, value, running total, and the indexes of circled marks')

const cardChangeSchema = z
  .tuple([z.int(), z.int(), z.int()], frameChangeSchema)
  .describe('Index in bowlers, total, maximum possible, then each changed frame')

export const patchSchema = z.object({
  lane: z.int(),
  seq: z.int(),
  party: partyHeadSchema.partial().nullable().optional(),
  bowlers: z.array(headingSchema).optional().describe('Replaces all bowlers with blank cards, which `cards` fills'),
  cards: z.array(cardChangeSchema).optional(),
  up: z.tuple([z.int(), z.int(), z.int()]).nullable().optional().describe('Bowler, frame and ball'),
  leave: leaveSchema.optional(),
  bowled: z.int().optional().describe('The frame of the first card, if a ball was bowled there just now'),
})

export type Heading = z.infer<typeof headingSchema>
export type Card = z.infer<typeof cardSchema>
export type PartyHead = z.infer<typeof partyHeadSchema>
export type PartyView = z.infer<typeof partyViewSchema>
export type View = z.infer<typeof viewSchema>
export type FrameChange = z.infer<typeof frameChangeSchema>
export type CardChange = z.infer<typeof cardChangeSchema>
export type Patch = z.infer<typeof patchSchema>
