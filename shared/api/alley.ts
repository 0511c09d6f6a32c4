import { z } from 'zod'
import { laneNumberSchema, nameSchema } from '../lane/terms.ts'
import { endpoint, topic } from './endpoint.ts'

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }))
  } catch {
    return false
  }
}

export const alleySchema = z.object({
  name: nameSchema,
  lanes: laneNumberSchema,
  timeZone: z.string().max(64).refine(isTimeZone, 'That is not a time zone, such as America/Chicago'),
  dayStartsAt: z.int().min(0).max(12).describe("The hour at which one day's business ends and the next begins"),
})

export type AlleySettings = z.infer<typeof alleySchema>

const publicAlleySchema = alleySchema.extend({
  isSetUp: z.boolean(),
  addresses: z.array(z.string()).describe('The origins at which other devices reach this server'),
  fault: z.string().nullable().describe('Why balls cannot be saved just now'),
})

export const getAlley = endpoint({
  method: 'GET',
  path: '/api/v1/alley',
  who: 'anyone',
  summary: "The alley's name and lanes",
  reply: publicAlleySchema,
})

export const alleyTopic = topic({
  name: 'alley',
  who: 'anyone',
  summary: "The alley's name and lanes, and whether balls can be saved",
  value: publicAlleySchema,
})

export const changeAlley = endpoint({
  method: 'PATCH',
  path: '/api/v1/alley',
  who: ['desk'],
  summary: "Change the alley's settings",
  input: alleySchema.partial(),
  reply: publicAlleySchema,
})

export const health = endpoint({
  method: 'GET',
  path: '/healthz',
  who: 'anyone',
  summary: '200 when balls can be saved, else 503',
  reply: z.object({ ok: z.literal(true) }),
})
