import type { z } from 'zod'
import type { Role } from '../shared/api/endpoint.ts'
import type { Failure, Problem } from '../shared/api/lanes.ts'

/** Thrown to turn a request down, with an HTTP status and a sentence for whoever sent it. */
export class Refused extends Error {
  readonly status: number
  readonly code: string

  constructor(status: number, code: string, message: string) {
    super(message)
    this.status = status
    this.code = code
  }
}

export const notFound = (what: string) => new Refused(404, 'NOT_FOUND', `There is no ${what}.`)

export const notAllowed = (role: Role, message = 'This device is not allowed to do that.') =>
  role === 'guest'
    ? new Refused(401, 'UNAUTHORIZED', 'Sign in, or ask the desk to pair this device.')
    : new Refused(403, 'FORBIDDEN', message)

/** The input as the schema reads it, or a refusal that names the field. */
export function checked<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  const faults = result.error.issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
  throw new Refused(400, 'BAD_REQUEST', `${faults.join('. ')}.`)
}

export const failure = ({ code, message, ball }: Problem): Failure => ({
  ok: false,
  error: { code, message, ...(ball && { ball }) },
})

/** An error that is no refusal is a bug: it goes to the log, and the sender learns only that. */
export function asRefusal(error: unknown, log: { error(error: unknown): void }): Refused {
  if (error instanceof Refused) return error
  log.error(error)
  return new Refused(500, 'INTERNAL', 'Something went wrong in the server. Its log says what.')
}
