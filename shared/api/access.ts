import { z } from 'zod'
import { alleySchema } from './alley.ts'
import { doneSchema, endpoint, roleSchema } from './endpoint.ts'

export const passwordSchema = z
  .string()
  .min(8, 'A password needs at least 8 characters')
  .max(200, 'A password has at most 200 characters')

const identitySchema = z.object({
  role: roleSchema,
  key: z.int().nullable(),
  label: z.string(),
  lanes: z.array(z.int()).describe('The lanes that a mounted screen belongs to'),
  parties: z.array(z.int()).describe("The parties that a guest's phone keeps score for"),
  league: z.int().nullable(),
})

export type Identity = z.infer<typeof identitySchema>

const tokenSchema = z.object({ token: z.string() })

export const setUp = endpoint({
  method: 'POST',
  path: '/api/v1/setup',
  who: 'anyone',
  summary: 'Set up a new alley, with the secret of the link that the first start prints',
  input: alleySchema
    .partial({ timeZone: true, dayStartsAt: true })
    .extend({ secret: z.string().max(100), password: passwordSchema }),
  reply: tokenSchema,
})

export const login = endpoint({
  method: 'POST',
  path: '/api/v1/login',
  who: 'anyone',
  summary: 'Sign in as the desk',
  input: z.object({ password: z.string().max(200) }),
  reply: tokenSchema,
})

export const logout = endpoint({
  method: 'POST',
  path: '/api/v1/logout',
  who: ['desk', 'secretary'],
  summary: 'Sign out',
  reply: doneSchema,
})

export const changePassword = endpoint({
  method: 'PUT',
  path: '/api/v1/password',
  who: ['desk'],
  summary: 'Change the desk password, and sign every other desk out',
  input: z.object({ current: z.string().max(200), password: passwordSchema }),
  reply: doneSchema,
})

export const whoAmI = endpoint({
  method: 'GET',
  path: '/api/v1/me',
  who: 'anyone',
  summary: 'What the caller may do',
  reply: identitySchema,
})
