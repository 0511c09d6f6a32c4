import type { IncomingHttpHeaders, IncomingMessage } from 'node:http'
import proxyAddress from 'proxy-addr'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { Refused } from '../refused.ts'
import { GUEST_RATES } from './limits.ts'

export interface GateOptions {
  /** The address that screens use, where a proxy or a name stands before the server. */
  publicUrl?: string | undefined
  /** The proxies whose X-Forwarded headers are believed. */
  trustProxy?: string[] | undefined
}

function guestRate(what: 'requests' | 'messages') {
  const { [what]: points, seconds } = GUEST_RATES
  const limiter = new RateLimiterMemory({ points, duration: seconds })
  const tooMany = new Refused(
    429,
    'TOO_MANY_REQUESTS',
    `A guest may send ${points} ${what} in ${seconds} seconds. Wait, then try again.`,
  )
  return (address: string) => limiter.consume(address).catch(() => Promise.reject(tooMany))
}

/** What both doors ask of a visitor before anything else: where they come from, and how fast. */
export function openGate({ publicUrl, trustProxy = [] }: GateOptions) {
  const isProxy = proxyAddress.compile(trustProxy)
  const publicOrigin = publicUrl && new URL(publicUrl).origin
  return {
    isProxy,
    addressOf: (request: IncomingMessage): string => proxyAddress(request, isProxy),
    /** Browsers name the page behind every write and every WebSocket. Other programs send no origin, and no cookie unasked. */
    isFromElsewhere: ({ origin, host }: IncomingHttpHeaders): boolean =>
      origin !== undefined && origin !== publicOrigin && URL.parse(origin)?.host !== host,
    countRequest: guestRate('requests'),
    countMessage: guestRate('messages'),
  }
}

export type Gate = ReturnType<typeof openGate>
