import { z } from 'zod'
import { laneNumberSchema, nameSchema } from '../lane/terms.ts'
import { doneSchema, endpoint, idSchema, topic } from './endpoint.ts'

const lanesSchema = z
  .array(laneNumberSchema)
  .min(1)
  .max(2)
  .refine(([first = 0, second]) => second === undefined || second === first + 1, 'A pair is two lanes side by side')
  .describe('One lane, or two side by side')

const codeSchema = z.string().max(100)

const screenSchema = z.object({
  id: z.int(),
  kind: z.enum(['overhead', 'tablet', 'phone', 'sensor']),
  label: z.string(),
  lanes: z.array(z.int()).describe('For a phone, wherever its parties are now'),
  connected: z.boolean(),
})

const askSchema = z.object({ id: z.int(), lanes: z.array(z.int()), name: z.string(), code: z.string() })

const screensSchema = z.object({
  screens: z.array(screenSchema),
  asks: z.array(askSchema).describe('Guests who are asking to keep score'),
  pairings: z.array(z.int()).describe('The ids of the pairing codes that still wait for a device'),
})

const admissionSchema = z.object({ token: z.string(), page: z.string().describe('The path that the device opens') })

const ticketSchema = z.object({
  code: z.string().describe('For the device to show'),
  ticket: z.string().describe('For the device to keep secret, and to claim its key with'),
})

export type Screen = z.infer<typeof screenSchema>
export type Screens = z.infer<typeof screensSchema>
export type Ticket = z.infer<typeof ticketSchema>

export const screensTopic = topic({
  name: 'screens',
  who: ['desk'],
  summary: 'Every paired device, and who is asking to keep score',
  value: screensSchema,
})

export const identifyTopic = topic({
  name: 'identify',
  who: ['display', 'scorekeeper'],
  summary: 'Whether the desk has asked the device with this key to show its name',
  value: z.boolean(),
})

export const listScreens = endpoint({
  method: 'GET',
  path: '/api/v1/screens',
  who: ['desk'],
  summary: 'Every paired device, and who is asking to keep score',
  reply: screensSchema,
})

export const changeScreen = endpoint({
  method: 'PATCH',
  path: '/api/v1/screens/:id',
  who: ['desk'],
  summary: 'Rename a device, or point a mounted one at other lanes',
  input: z.object({ id: idSchema, label: nameSchema.optional(), lanes: lanesSchema.optional() }),
  reply: doneSchema,
})

export const identifyScreen = endpoint({
  method: 'POST',
  path: '/api/v1/screens/:id/identify',
  who: ['desk'],
  summary: 'Have a device show its name for a few seconds',
  input: z.object({ id: idSchema }),
  reply: doneSchema,
})

export const revokeScreen = endpoint({
  method: 'DELETE',
  path: '/api/v1/screens/:id',
  who: ['desk'],
  summary: "Take a device's key away, at once",
  input: z.object({ id: idSchema }),
  reply: doneSchema,
})

export const addSensor = endpoint({
  method: 'POST',
  path: '/api/v1/sensors',
  who: ['desk'],
  summary: 'Make a key for a pin camera or a sensor on one lane; the token is given only this once',
  input: z.object({ lane: laneNumberSchema, label: nameSchema.optional() }),
  reply: z.object({ id: z.int(), token: z.string() }),
})

export const offerPairing = endpoint({
  method: 'POST',
  path: '/api/v1/pairings',
  who: ['desk'],
  summary: 'Make a code that pairs one console: a tablet for good, a phone until the party closes',
  input: z.object({ lanes: lanesSchema, kind: z.enum(['tablet', 'phone']), label: nameSchema.optional() }),
  reply: z.object({
    id: z.int(),
    code: z.string().describe('Short, for typing'),
    link: z.string().describe('The path for a QR code, with a long form of the code after #pair='),
  }),
})

export const getPairing = endpoint({
  method: 'GET',
  path: '/api/v1/pairings/:id',
  who: ['desk'],
  summary: 'What has become of a pairing code',
  input: z.object({ id: idSchema }),
  reply: z.object({ status: z.enum(['waiting', 'used', 'expired']) }),
})

export const withdrawPairing = endpoint({
  method: 'DELETE',
  path: '/api/v1/pairings/:id',
  who: ['desk'],
  summary: 'Withdraw a pairing code that has not been used',
  input: z.object({ id: idSchema }),
  reply: doneSchema,
})

export const pair = endpoint({
  method: 'POST',
  path: '/api/v1/pair',
  who: 'anyone',
  summary: 'Trade a pairing code for a key to its lanes',
  input: z.object({ code: codeSchema }),
  reply: admissionSchema,
})

export const showCode = endpoint({
  method: 'POST',
  path: '/api/v1/tickets',
  who: 'anyone',
  summary: 'Get a code for a new screen to show until the desk assigns it',
  reply: ticketSchema,
})

export const assignCode = endpoint({
  method: 'POST',
  path: '/api/v1/screens',
  who: ['desk'],
  summary: 'Make the screen that shows a code the overhead or the console of a lane or pair',
  input: z.object({
    code: codeSchema,
    lanes: lanesSchema,
    kind: z.enum(['overhead', 'tablet']).default('overhead'),
    label: nameSchema.optional(),
  }),
  reply: doneSchema,
})

export const askToScore = endpoint({
  method: 'POST',
  path: '/api/v1/asks',
  who: 'anyone',
  summary: 'Ask the desk to keep score for the party on a lane or pair',
  input: z.object({ lanes: lanesSchema, name: nameSchema.optional() }),
  reply: ticketSchema,
})

export const answerAsk = endpoint({
  method: 'POST',
  path: '/api/v1/asks/:id',
  who: ['desk'],
  summary: 'Let a guest keep score until their party closes, or turn them down',
  input: z.object({ id: idSchema, grant: z.boolean() }),
  reply: doneSchema,
})

export const claimKey = endpoint({
  method: 'POST',
  path: '/api/v1/tickets/claim',
  who: 'anyone',
  summary: "Find out the desk's answer to a ticket, and take the key if it was granted",
  input: z.object({ ticket: codeSchema }),
  reply: z.union([
    admissionSchema.extend({ status: z.literal('granted') }),
    z.object({ status: z.enum(['waiting', 'declined', 'expired']) }),
  ]),
})

export const stayPaired = endpoint({
  method: 'POST',
  path: '/api/v1/pair/renew',
  who: ['display', 'scorekeeper'],
  summary: "Renew a paired device's cookie, which its browser would otherwise drop after 400 days",
  reply: doneSchema,
})
