import { z } from 'zod'
import { idSchema } from '../api/endpoint.ts'
import { MAX_LANES } from '../lane/limits.ts'
import { laneNumberSchema, nameSchema } from '../lane/terms.ts'
import { MAX_TEXT_LENGTH } from './limits.ts'

export const daySchema = z.iso.date('A day is written like 2027-01-04').regex(/^(19|2\d)/, 'That year is out of range')

export const textSchema = z
  .string()
  .trim()
  .max(MAX_TEXT_LENGTH, `Keep it to ${MAX_TEXT_LENGTH} characters`)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Keep it to one line of text')

export const laneListSchema = z.array(laneNumberSchema).min(1, 'Name at least one lane').max(MAX_LANES)

const clockSchema = z.iso.time({ precision: -1, error: 'A time is written like 19:30' })

export const minutesSchema = z.int().min(1).max(1440)

const outageSchema = z.object({ lane: laneNumberSchema, reason: textSchema, since: z.number() })

const callSchema = z.object({ lane: laneNumberSchema, reason: textSchema, since: z.number() })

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
  games: z.int().min(1).max(999).optional(),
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
  outages: z.array(outageSchema),
  calls: z.array(callSchema),
  holds: z.array(holdSchema),
  waiting: z.array(waitingSchema),
  messages: z.array(messageSchema),
  idleMessage: textSchema,
})

export const billSchema = z.object({
  bowlers: z.int(),
  games: z.int().describe('Finished games, one for each bowler'),
  frames: z.int().describe('Frames of games that were not finished'),
  minutes: z.int(),
})

export type Board = z.infer<typeof boardSchema>
export type Hold = z.infer<typeof holdSchema>
export type Waiting = z.infer<typeof waitingSchema>
export type Bill = z.infer<typeof billSchema>
