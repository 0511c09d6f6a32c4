import { z } from 'zod'
import { laneListSchema, textSchema } from '../floor/schemas.ts'
import { laneNumberSchema, minutesSchema } from '../lane/terms.ts'
import { doneSchema, endpoint, idSchema, topic } from './endpoint.ts'

const noticeSchema = z.object({
  message: z.object({ id: z.int(), text: z.string() }).nullable().describe("The desk's message, while it shows"),
  idleMessage: z.string().describe('For a lane with nobody on it; may be empty'),
  outOfOrder: z.boolean(),
  heldFor: z.string().nullable().describe('Whom a free lane is kept for, from shortly before their time'),
  paired: z.boolean().describe('It has no party, but the league team on the other lane of its pair bowls on it'),
  calling: z.boolean().describe('The lane has called the desk, which has not answered yet'),
})

export type Notice = z.infer<typeof noticeSchema>

export const noticeTopic = topic({
  name: 'notice',
  who: 'anyone',
  summary: "What the desk has to say on a lane's screens. The key is the lane",
  value: noticeSchema,
})

export const callDesk = endpoint({
  method: 'POST',
  path: '/api/v1/lanes/:lane/call',
  who: ['desk', 'scorekeeper'],
  summary: 'Call the desk to a lane',
  input: z.object({ lane: laneNumberSchema, reason: textSchema.default('') }),
  reply: doneSchema,
})

export const endCall = endpoint({
  method: 'DELETE',
  path: '/api/v1/lanes/:lane/call',
  who: ['desk', 'scorekeeper'],
  summary: "Answer a lane's call, or take it back",
  input: z.object({ lane: laneNumberSchema }),
  reply: doneSchema,
})

export const sendMessage = endpoint({
  method: 'POST',
  path: '/api/v1/messages',
  who: ['desk'],
  summary: "Show a message on some lanes' screens, or with no lanes on all",
  input: z.object({
    lanes: laneListSchema.optional(),
    text: textSchema.min(1, 'A message cannot be empty'),
    minutes: minutesSchema.default(2),
  }),
  reply: z.object({ id: z.int() }),
})

export const withdrawMessage = endpoint({
  method: 'DELETE',
  path: '/api/v1/messages/:id',
  who: ['desk'],
  summary: 'Take a message down early',
  input: z.object({ id: idSchema }),
  reply: doneSchema,
})

export const setIdleMessage = endpoint({
  method: 'PUT',
  path: '/api/v1/idle-message',
  who: ['desk'],
  summary: 'Set what the overheads of free lanes say',
  input: z.object({ text: textSchema }),
  reply: doneSchema,
})
