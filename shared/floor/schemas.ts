import { z } from 'zod'
import { idSchema } from '../api/endpoint.ts'
import { MAX_LANES } from '../lane/limits.ts'
import { gamesBoughtSchema, laneNumberSchema, minutesSchema, nameSchema, ONE_LINE } from '../lane/terms.ts'
import { MAX_TEXT_LENGTH } from './limits.ts'

export const daySchema = z.iso.date('A day is written like 2027-01-04').regex(/^(19|2\d)/, 'That year is out of range')

export const textSchema = z
  .string()
  .trim()
  .max(MAX_TEXT_LENGTH, `Keep it to ${MAX_TEXT_LENGTH} characters`)
  .regex(ONE_LINE, 'Keep it to one line of text')

export const laneListSchema = z.array(laneNumberSchema).min(1, 'Name at least one lane').max(MAX_LANES)

const clockSchema = z.iso.time({ precision: -1, error: 'A time is written like 19:30' })

const flagSchema = z.object({ lane: laneNumberSchema, reason: textSchema, since: z.number() })

export const holdSchema = z.object({
  id: idSchema,
  title: nameSchema,
  lanes: laneListSchema,
  day: daySchema.describe("The day's business that it falls in; for a weekly hold, the first"),
  at: clockSchema,
  minutes: minutesSchema,
  weekly: z.boolean(),
})

export const waitingSchema = z.object({
  id: idSchema,
  name: nameSchema,
  bowlers: z.int().min(1).max(999),
  lanes: laneNumberSchema.describe('How many, side by side'),
  games: gamesBoughtSchema.optional(),
  minutes: minutesSchema.optional(),
  note: textSchema,
  since: z.number(),
})

const messageSchema = z.object({
  id: idSchema,
  lanes: laneListSchema.nullable().describe('Null for every lane'),
  text: textSchema,
  until: z.number(),
})

/** What the desk keeps about the lanes, beside their logs. */
export const boardSchema = z.object({
  lastId: z.int(),
  outages: z.array(flagSchema),
  calls: z.array(flagSchema),
  holds: z.array(holdSchema),
  waiting: z.array(waitingSchema),
  messages: z.array(messageSchema),
  idleMessage: textSchema,
})

const bookingSchema = holdSchema
  .pick({ id: true, title: true, lanes: true })
  .extend({ from: z.number(), to: z.number() })
  .describe('One occasion of a hold')

const laneStatusSchema = z.object({
  lane: z.int(),
  status: z
    .enum(['free', 'held', 'outOfOrder', 'playing', 'finished', 'overdue', 'paired'])
    .describe('A paired lane has no party, but the league team on the other lane of its pair bowls on it'),
  openedAt: z.number().nullable(),
  freeAt: z.number().nullable().describe('When its party is expected to finish; null while nobody bowls on it'),
  isWatched: z.boolean().describe("An overhead or a guest's phone shows it now"),
})

export const floorSchema = boardSchema.omit({ lastId: true }).extend({
  now: z.number().describe("The server's time, to the minute"),
  bookings: z.array(bookingSchema).describe("The holds of today's business and tomorrow's, soonest first"),
  lanes: z.array(laneStatusSchema),
})

export const billSchema = z.object({
  bowlers: z.int(),
  games: z.int().describe('Finished games, one for each bowler'),
  frames: z.int().describe('Frames of games that were not finished'),
  minutes: z.int(),
})

export const visitSchema = billSchema.extend({
  party: z.int(),
  title: z.string(),
  names: z.array(z.string()),
  lane: z.int(),
  earlierLanes: z.array(z.int()),
  openedAt: z.number(),
  closedAt: z.number().nullable(),
  sold: z.enum(['games', 'time', 'open', 'league']).describe('How it bought its lane; open is with no limit'),
})

export type Board = z.infer<typeof boardSchema>
export type Hold = z.infer<typeof holdSchema>
export type Waiting = z.infer<typeof waitingSchema>
export type Bill = z.infer<typeof billSchema>
export type Booking = z.infer<typeof bookingSchema>
export type LaneStatus = z.infer<typeof laneStatusSchema>
export type Floor = z.infer<typeof floorSchema>
export type Visit = z.infer<typeof visitSchema>
