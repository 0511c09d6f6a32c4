import { z } from 'zod'
import { MAX_NAME_LENGTH } from '../lane/limits.ts'
import { laneNumberSchema, nameSchema } from '../lane/terms.ts'
import { careerSchema } from '../stats/schemas.ts'
import { doneSchema, endpoint, idSchema } from './endpoint.ts'

const bowlerSchema = z.object({ id: z.int(), name: z.string(), onFile: z.boolean() })

const listedSchema = bowlerSchema.extend({
  lastBowled: z.string().nullable().describe('A date, to tell two of one name apart'),
})

export type Bowler = z.infer<typeof bowlerSchema>
export type ListedBowler = z.infer<typeof listedSchema>

const one = z.object({ bowler: idSchema })

export const searchBowlers = endpoint({
  method: 'GET',
  path: '/api/v1/bowlers',
  who: ['desk'],
  summary: 'Bowlers on file whose names hold every word given, case and accents aside',
  input: z.object({
    name: z.string().max(MAX_NAME_LENGTH).default(''),
    walkIns: z.boolean().default(false).describe('Then the latest walk-ins whose names start so'),
    offset: z.int().min(0).max(1_000_000).default(0),
    limit: z.int().min(1).max(100).default(20),
  }),
  reply: z.object({ bowlers: z.array(listedSchema), more: z.boolean() }),
})

export const createBowler = endpoint({
  method: 'POST',
  path: '/api/v1/bowlers',
  who: ['desk'],
  summary: 'Put a new bowler on file; two may share a name',
  input: z.object({ name: nameSchema }),
  reply: bowlerSchema,
})

export const getBowler = endpoint({
  method: 'GET',
  path: '/api/v1/bowlers/:bowler',
  who: ['desk'],
  summary: "A bowler's averages, rates and awards; a merged id gives the bowler that it went into",
  input: one.extend({
    league: z.int().min(-1).optional().describe('0 is open play, and -1 imported games'),
    season: z.int().min(0).max(9999).optional().describe('The year in whose August it starts'),
    lane: laneNumberSchema.optional(),
  }),
  reply: bowlerSchema.extend({
    forgotten: z.boolean(),
    merged: z.array(bowlerSchema).describe('The records that went into this one'),
    leagues: z.array(z.object({ id: z.int(), name: z.string() })),
    career: careerSchema,
  }),
})

export const changeBowler = endpoint({
  method: 'PATCH',
  path: '/api/v1/bowlers/:bowler',
  who: ['desk'],
  summary: 'Rename a bowler, or put a walk-in on file',
  input: one.extend({ name: nameSchema.optional(), onFile: z.literal(true).optional() }),
  reply: bowlerSchema,
})

export const mergeBowler = endpoint({
  method: 'POST',
  path: '/api/v1/bowlers/:bowler/merge',
  who: ['desk'],
  summary: "Make this bowler's games those of another, whose name is kept",
  input: one.extend({ into: idSchema }),
  reply: bowlerSchema,
})

export const separateBowler = endpoint({
  method: 'DELETE',
  path: '/api/v1/bowlers/:bowler/merge',
  who: ['desk'],
  summary: 'Take a merge back',
  input: one,
  reply: bowlerSchema,
})

export const forgetBowler = endpoint({
  method: 'POST',
  path: '/api/v1/bowlers/:bowler/forget',
  who: ['desk'],
  summary: "Erase a bowler's name for good; their scores stay, so that teams' results stand",
  input: one,
  reply: doneSchema,
})
