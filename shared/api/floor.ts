import { z } from 'zod'
import {
  billSchema,
  daySchema,
  floorSchema,
  holdSchema,
  textSchema,
  visitSchema,
  waitingSchema,
} from '../floor/schemas.ts'
import { commandSchema } from '../lane/commands.ts'
import { MAX_LANES } from '../lane/limits.ts'
import { laneNumberSchema } from '../lane/terms.ts'
import { doneSchema, endpoint, idSchema, topic } from './endpoint.ts'

const [openSchema] = commandSchema.options
const byId = z.object({ id: idSchema })
const byLane = z.object({ lane: laneNumberSchema })

export const floorTopic = topic({
  name: 'floor',
  who: ['desk'],
  summary: 'How every lane stands, with the calls, holds, messages and waiting list',
  value: floorSchema,
})

export const getFloor = endpoint({
  method: 'GET',
  path: '/api/v1/floor',
  who: ['desk'],
  summary: floorTopic.summary,
  reply: floorSchema,
})

export const openGroup = endpoint({
  method: 'POST',
  path: '/api/v1/groups',
  who: ['desk'],
  summary: 'Open several lanes on the same terms: all of them, or none',
  bodyLimit: 1024 * 1024,
  input: openSchema.pick({ title: true, style: true, games: true, minutes: true }).extend({
    lanes: z
      .array(openSchema.pick({ lane: true, bowlers: true }))
      .min(1)
      .max(MAX_LANES),
  }),
  reply: doneSchema,
})

export const markOutOfOrder = endpoint({
  method: 'PUT',
  path: '/api/v1/lanes/:lane/outage',
  who: ['desk'],
  summary: 'Mark a lane out of order, so that no party can come onto it',
  input: byLane.extend({ reason: textSchema.default('') }),
  reply: doneSchema,
})

export const markInOrder = endpoint({
  method: 'DELETE',
  path: '/api/v1/lanes/:lane/outage',
  who: ['desk'],
  summary: 'Put a lane back in service',
  input: byLane,
  reply: doneSchema,
})

const holdFields = holdSchema.extend({ weekly: z.boolean().default(false) })

export const addHold = endpoint({
  method: 'POST',
  path: '/api/v1/holds',
  who: ['desk'],
  summary: 'Hold lanes for a party or a league, once or every week',
  input: holdFields.omit({ id: true }),
  reply: byId,
})

export const changeHold = endpoint({
  method: 'PUT',
  path: '/api/v1/holds/:id',
  who: ['desk'],
  summary: 'Change a hold',
  input: holdFields,
  reply: doneSchema,
})

export const releaseHold = endpoint({
  method: 'DELETE',
  path: '/api/v1/holds/:id',
  who: ['desk'],
  summary: 'Release a hold; with `once`, a weekly hold comes back the week after',
  input: byId.extend({ once: z.boolean().default(false) }),
  reply: doneSchema,
})

export const addWaiting = endpoint({
  method: 'POST',
  path: '/api/v1/waiting',
  who: ['desk'],
  summary: 'Put a party at the end of the waiting list',
  input: waitingSchema
    .omit({ id: true, since: true })
    .extend({ lanes: waitingSchema.shape.lanes.default(1), note: textSchema.default('') }),
  reply: byId,
})

export const removeWaiting = endpoint({
  method: 'DELETE',
  path: '/api/v1/waiting/:id',
  who: ['desk'],
  summary: 'Take a party off the waiting list',
  input: byId,
  reply: doneSchema,
})

export const listClosed = endpoint({
  method: 'GET',
  path: '/api/v1/floor/closed',
  who: ['desk'],
  summary: 'The parties closed last, within 24 hours, latest first',
  reply: z.array(visitSchema),
})

export const getDaySheet = endpoint({
  method: 'GET',
  path: '/api/v1/days/:day',
  who: ['desk'],
  summary: "The parties that opened during one day's business, with what each bowled",
  input: z.object({ day: daySchema }),
  reply: z.object({ from: z.number(), to: z.number(), total: billSchema, visits: z.array(visitSchema) }),
})

export const lostAddressesTopic = topic({
  name: 'lost-addresses',
  who: ['desk'],
  summary: 'Addresses that the server once had, and that screens may still be looking for',
  value: z.array(z.string()),
})

export const acceptAddresses = endpoint({
  method: 'DELETE',
  path: '/api/v1/lost-addresses',
  who: ['desk'],
  summary: "Take the server's present addresses as the ones that screens use",
  reply: doneSchema,
})
