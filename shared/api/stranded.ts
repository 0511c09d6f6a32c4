import { z } from 'zod'
import { type Command, commandSchema } from '../lane/commands.ts'
import { laneNumberSchema } from '../lane/terms.ts'
import { doneSchema, endpoint, idSchema, topic } from './endpoint.ts'

/** The most that go to the desk in one call, from one device, and from all devices together. */
export const STRANDED_LIMITS = { call: 100, device: 1000, alley: 5000 }

/** What a console takes while it has no server. */
export const OFFLINE_TYPES: Command['type'][] = [
  'roll',
  'undo',
  'correct',
  'enter',
  'reassign',
  'nextGame',
  'practice',
  'skip',
]

export const strandedTopic = topic({
  name: 'stranded',
  who: ['desk'],
  summary: 'How many entries from consoles wait for the desk',
  value: z.int(),
})

export const handIn = endpoint({
  method: 'POST',
  path: '/api/v1/stranded',
  who: ['desk', 'scorekeeper'],
  summary: 'Hand the desk what a console entered for a party that has left',
  input: z.object({
    lane: laneNumberSchema,
    party: idSchema,
    openedAt: z.number().describe('Tells the party from another that got its id after a restore'),
    commands: z
      .array(commandSchema.refine(({ type }) => OFFLINE_TYPES.includes(type), 'A console keeps no such command'))
      .min(1)
      .max(STRANDED_LIMITS.call),
  }),
  reply: z.object({ kept: z.int().describe('How many of them were not on the score sheet already') }),
})

const strandedSchema = z.object({
  id: z.int(),
  lane: z.int(),
  party: z.int().nullable().describe('Null if a restored backup does not hold the party'),
  openedAt: z.number(),
  restored: z.boolean().describe('Entered before a backup was restored'),
  entries: z.array(z.object({ id: z.string(), words: z.string() })),
})

export type Stranded = z.infer<typeof strandedSchema>

export const listStranded = endpoint({
  method: 'GET',
  path: '/api/v1/stranded',
  who: ['desk'],
  summary: 'What consoles have handed in, by party and device',
  reply: z.array(strandedSchema),
})

export const enterStranded = endpoint({
  method: 'POST',
  path: '/api/v1/stranded/:id/enter',
  who: ['desk'],
  summary: "Put a console's entries on their party's score sheet, in order, up to the first that does not fit",
  input: z.object({ id: idSchema }),
  reply: z.object({ misfit: z.string().nullable().describe('Why the first entry that is left does not fit') }),
})

export const discardStranded = endpoint({
  method: 'DELETE',
  path: '/api/v1/stranded/:id',
  who: ['desk'],
  summary: "Discard a console's entries, or one of them",
  input: z.object({ id: idSchema, entry: z.string().max(64).optional() }),
  reply: doneSchema,
})
