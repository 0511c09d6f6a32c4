import type { Reply } from '../../shared/api/lanes.ts'
import { Refused } from '../refused.ts'

const CODES: Record<number, string[]> = {
  400: ['BAD_REQUEST'],
  401: ['UNAUTHORIZED'],
  403: ['FORBIDDEN'],
  404: ['NO_SUCH_LANE'],
  422: ['TOO_MANY_PINS', 'EXTRA_ROLLS', 'BAD_BALL', 'NO_SUCH_BOWLER', 'NO_SUCH_GAME', 'NOT_POSSIBLE'],
  429: ['TOO_MANY_COMMANDS'],
  500: ['INTERNAL'],
  503: ['NOT_SAVED'],
}

/** Any other refusal is a conflict with the state of the lane. */
const statusOf = (code: string): number =>
  Number(Object.entries(CODES).find(([, codes]) => codes.includes(code))?.[0] ?? 409)

export function acceptedOrThrown(reply: Reply) {
  if (reply.ok) return reply
  const { code, message, ball } = reply.error
  throw Object.assign(new Refused(statusOf(code), code, message), ball && { ball })
}
