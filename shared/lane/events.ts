import { z } from 'zod'
import { ballSchema, formatSchema } from '../scoring/schemas.ts'
import { limitSchema, matchSchema, seatSchema, styleSchema } from './terms.ts'

const rewriteSchema = z.object({
  bowler: z.int(),
  frame: z.int(),
  balls: z.array(ballSchema).readonly(),
  reached: z.int().describe('Unfinished frames before this one are holes'),
})

const carriedSchema = z.object({
  frames: z.array(z.array(ballSchema).readonly()).readonly(),
  reached: z.int(),
  format: formatSchema,
})

const fact = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.object({ type: z.literal(type), ...fields })

const rewrites = { game: z.int(), changes: z.array(rewriteSchema), last: z.int().nullable() }

const factSchema = z.discriminatedUnion('type', [
  fact('opened', {
    title: z.string().optional(),
    seats: z.array(seatSchema),
    bench: z.array(seatSchema).optional(),
    style: styleSchema,
    limit: limitSchema,
    match: matchSchema.optional(),
    practice: z.boolean().optional(),
    line: carriedSchema.optional().describe('The frames that the first bowler brought from another lane'),
  }),
  fact('rolled', {
    game: z.int(),
    bowler: z.int(),
    frame: z.int(),
    ball: ballSchema,
    on: z.int().optional().describe('The lane that it was bowled on, where that is the other of the pair'),
  }),
  fact('corrected', { cause: z.enum(['correct', 'enter', 'reassign']), ...rewrites }),
  fact('undone', {
    of: z.string(),
    back: z.boolean().optional().describe('The empty new game is dropped'),
    ...rewrites,
  }),
  fact('gameStarted', { game: z.int() }),
  fact('added', { seat: seatSchema, line: carriedSchema.optional().describe('Left out to join the next game') }),
  fact('renamed', { seat: seatSchema }),
  fact('reseated', {
    cause: z.enum(['skip', 'setBowler', 'attend', 'substitute']),
    bowler: z.int(),
    seat: seatSchema,
    format: formatSchema.optional().describe('Left out where the game in play is not touched'),
  }),
  fact('reordered', { order: z.array(z.int()) }),
  fact('removed', { bowler: z.int(), to: z.int().optional().describe('The lane that their frames went to') }),
  fact('restyled', { style: styleSchema }),
  fact('practiced', { on: z.boolean() }),
  fact('extended', { limit: limitSchema }),
  fact('left', { to: z.int() }),
  fact('arrived', { from: z.int() }),
  fact('closed', {}),
  fact('reopened', {}),
])

const eventSchema = z.object({
  party: z.int(),
  lane: z.int().nullable().describe('Null for a correction after the party left'),
  time: z.number().describe('Milliseconds since 1970; it orders nothing'),
  command: z.string().describe('The id of the command'),
  fact: factSchema,
})

export const loggedEventSchema = eventSchema.extend({
  seq: z.int().nullable(),
  actor: z.int().describe('The id of the key that sent it, or 0 for the server itself'),
})

export type Rewrite = z.infer<typeof rewriteSchema>
export type Carried = z.infer<typeof carriedSchema>
export type Fact = z.infer<typeof factSchema>
export type FactOf<Type extends Fact['type']> = Extract<Fact, { type: Type }>
export type LaneEvent = z.infer<typeof eventSchema>
export type LoggedEvent = z.infer<typeof loggedEventSchema>
