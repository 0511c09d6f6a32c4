import { DAY } from '../../shared/time.ts'

/** How long the desk, or a secretary, stays signed in. */
export const SIGN_IN_MS = 180 * DAY

/** The most bytes of a JSON body or a socket's message, unless a call states its own limit. */
export const MAX_MESSAGE_BYTES = 64 * 1024

export const MAX_WATCHES = 1024

/** Many screens may share one address, so an address is held to its share only once the server is crowded. */
export const CONNECTIONS = { crowded: 12_000, shareOfAnAddress: 32, most: 16_000 }

/** What one address may send without signing in. The figures allow for a whole house of phones behind one router. */
export const GUEST_RATES = { seconds: 10, requests: 10_000, messages: 60_000 }

/** What may wait for one socket that is not reading, and for all of them before the allowance shrinks. */
export const BACKLOG_BYTES = { ofOne: 4 * 2 ** 20, ofAll: 64 * 2 ** 20, ofOneWhenFull: 64 * 1024 }
