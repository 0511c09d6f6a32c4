import { z } from 'zod'
import { commandSchema } from '../lane/commands.ts'
import { loggedEventSchema } from '../lane/events.ts'
import { laneNumberSchema, turnSchema } from '../lane/terms.ts'
import { viewSchema } from '../lane/view-schemas.ts'
import { ballSchema } from '../scoring/schemas.ts'
import { endpoint, idSchema } from './endpoint.ts'

const problemSchema = z.object({
  code: z.string(),
  message: z.string(),
  ball: ballSchema.optional().describe('With ALREADY_ENTERED, the ball that is there'),
})

export const failureSchema = z.object({ ok: z.literal(false), error: problemSchema })

const acceptedSchema = z.object({ ok: z.literal(true), seq: z.int() })

export type Problem = z.infer<typeof problemSchema>
export type Failure = z.infer<typeof failureSchema>
export type Reply = z.infer<typeof acceptedSchema> | Failure

const laneInShortSchema = z.object({
  lane: z.int(),
  seq: z.int(),
  party: z
    .object({
      id: z.int(),
      title: z.string(),
      game: z.int(),
      up: turnSchema.nullable(),
      bowlers: z.array(z.object({ id: z.int(), name: z.string(), total: z.int() })),
    })
    .nullable(),
})

export const listLanes = endpoint({
  method: 'GET',
  path: '/api/v1/lanes',
  who: 'anyone',
  summary: 'Every lane in short',
  reply: z.array(laneInShortSchema),
})

export const getLane = endpoint({
  method: 'GET',
  path: '/api/v1/lanes/:lane',
  who: 'anyone',
  summary: 'What screens show of one lane',
  input: z.object({ lane: laneNumberSchema }),
  reply: viewSchema,
})

export const sendCommand = endpoint({
  method: 'POST',
  path: '/api/v1/lanes/:lane/commands',
  who: ['desk', 'scorekeeper'],
  summary: 'Send a command to a lane; the reply comes once it is on disk',
  input: commandSchema,
  reply: acceptedSchema,
})

export const listEvents = endpoint({
  method: 'GET',
  path: '/api/v1/lanes/:lane/events',
  who: ['desk'],
  summary: "A page of a lane's log",
  input: z.object({
    lane: laneNumberSchema,
    after: z.int().min(0).default(0),
    limit: z.int().min(1).max(1000).default(500),
  }),
  reply: z.object({
    events: z.array(loggedEventSchema.extend({ type: z.string().describe('The type of the fact') })),
    next: z.int().nullable().describe('The `after` of the next page, or null at the end'),
  }),
})

export const correctParty = endpoint({
  method: 'POST',
  path: '/api/v1/parties/:party/commands',
  who: ['desk'],
  summary: 'Send a command to a party wherever it is; once it has left: roll, undo, correct, enter or reassign',
  input: z.object({ party: idSchema, command: z.looseObject({}).describe('A command without its lane') }),
  reply: acceptedSchema,
})
