import { z } from 'zod'

export const roleSchema = z.enum(['guest', 'display', 'scorekeeper', 'secretary', 'desk'])

export type Role = z.infer<typeof roleSchema>

/** The roles let in. A scorekeeper's lane and a secretary's league are checked by whoever answers. */
export type Audience = 'anyone' | readonly Role[]

export const admits = (who: Audience, role: Role): boolean => who === 'anyone' || who.includes(role)

/** One HTTP call. Validation, rights, the pages' types and the OpenAPI document all come from it. */
export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  path: string
  who: Audience
  summary: string
  /** The path's `:names`, with the query of a GET, a DELETE or an upload, or else the JSON body. */
  input?: z.ZodType
  /** Left out where the answer is a file. */
  reply?: z.ZodType
  /** The body is a file of at most this many bytes. */
  upload?: number
  /** The most bytes of JSON, where the usual limit is too small. */
  bodyLimit?: number
}

export const endpoint = <const Declared extends Endpoint>(declared: Declared): Declared => declared

export type InputOf<E> = E extends { input: infer Schema } ? z.output<Schema> : undefined
export type RequestOf<E> = E extends { input: infer Schema } ? z.input<Schema> : undefined
export type ReplyOf<E> = E extends { reply: infer Schema } ? z.output<Schema> : undefined

/** A small value that screens watch, sent whole whenever it changes. The key is a lane or an id, or 0. */
export interface Topic {
  name: string
  who: Audience
  summary: string
  value: z.ZodType
}

export const topic = <const Declared extends Topic>(declared: Declared): Declared => declared

export type ValueOf<T extends Topic> = z.output<T['value']>

export const idSchema = z.int().min(1).max(2_000_000_000)

export const doneSchema = z.object({ ok: z.literal(true) })

export const DONE = { ok: true } as const
