import type { Request } from 'express'
import { z } from 'zod'
import type { Endpoint } from '../../shared/api/endpoint.ts'
import { checked, Refused } from '../refused.ts'

export const hasBody = ({ method, upload }: Endpoint): boolean => method !== 'GET' && method !== 'DELETE' && !upload

/** The fields of an input. The members of a union share those that a path can hold. */
export function fieldsOf(input: z.ZodType | undefined): Record<string, z.ZodType> {
  const object = input instanceof z.ZodUnion ? input.options[0] : input
  return object instanceof z.ZodObject ? object.shape : {}
}

/** A path or a query holds only text. Where a field takes no text, it is read as JSON: 7, true, [1,2]. */
function typed(field: z.ZodType | undefined, text: unknown): unknown {
  if (!field || typeof text !== 'string' || field.safeParse(text).success) return text
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

export function inputOf(endpoint: Endpoint, request: Request): unknown {
  if (!endpoint.input) return undefined
  const fields = fieldsOf(endpoint.input)
  const texts = hasBody(endpoint) ? request.params : { ...request.query, ...request.params }
  const given = Object.entries(texts).flatMap(([name, text]) =>
    Object.hasOwn(fields, name) ? [[name, typed(fields[name], text)]] : [],
  )
  const body: unknown = hasBody(endpoint) ? (request.body ?? {}) : {}
  if (typeof body !== 'object' || Array.isArray(body))
    throw new Refused(400, 'BAD_REQUEST', 'The body must be a JSON object.')
  return checked(endpoint.input, { ...body, ...Object.fromEntries(given) })
}
