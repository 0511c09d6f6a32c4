import { z } from 'zod'
import { doneSchema, endpoint, topic } from './endpoint.ts'

const honourSchema = z.object({ title: z.enum(['High game', 'High series']), name: z.string(), score: z.int() })

const nomineeSchema = honourSchema.extend({
  id: z.string().describe('Changes when the score is corrected'),
  bowler: z.int(),
  date: z.string().nullable(),
  party: z.int().nullable(),
  game: z.int(),
  league: z.string().nullable(),
  state: z.enum(['waiting', 'shown', 'outranked', 'declined']),
})

export type Honour = z.infer<typeof honourSchema>
export type Nominee = z.infer<typeof nomineeSchema>

export const honoursTopic = topic({
  name: 'honours',
  who: 'anyone',
  summary: 'The honour roll: up to six high games, then up to six high series, best first',
  value: z.array(honourSchema),
})

export const listNominees = endpoint({
  method: 'GET',
  path: '/api/v1/honours',
  who: ['desk'],
  summary: 'The recent scores that are on the honour roll, wait for the desk, or were kept off it',
  reply: z.array(nomineeSchema),
})

export const ruleOnHonour = endpoint({
  method: 'PUT',
  path: '/api/v1/honours/:id',
  who: ['desk'],
  summary: 'Confirm a score for the honour roll, or keep it off',
  input: z.object({ id: z.string().max(64), confirmed: z.boolean() }),
  reply: doneSchema,
})
