import { DONE } from '../../shared/api/endpoint.ts'
import { getPairing, offerPairing, pair, withdrawPairing } from '../../shared/api/screens.ts'
import { consolePage } from '../../shared/lane/pages.ts'
import { MINUTE } from '../../shared/time.ts'
import { slowGuesses } from '../access/guesses.ts'
import { route } from '../http/route.ts'
import { Refused } from '../refused.ts'
import { asTyped } from './codes.ts'
import type { Devices, Post } from './devices.ts'
import { pending } from './pending.ts'

const TERMS = { name: 'pairing codes', lastsMs: 10 * MINUTE, most: 200, mostPerAddress: 200, codeLength: 6 }

/** The desk shows a code, and a console scans or types it. */
export function servePairings(devices: Devices, onChange: () => void) {
  const offers = pending<Post>(TERMS, onChange)
  let lastUsed: number[] = []
  const guess = slowGuesses()
  const routes = [
    route(offerPairing, ({ kind, lanes, label }, { request }) => {
      const { id, code, secret } = offers.add(request.ip ?? '', devices.postAt(kind, lanes, label))
      return { id, code, link: `${consolePage(lanes)}#pair=${secret}` }
    }),
    route(getPairing, ({ id }) => {
      if (lastUsed.includes(id)) return { status: 'used' } as const
      return { status: offers.withId(id) ? 'waiting' : 'expired' } as const
    }),
    route(withdrawPairing, ({ id }) => {
      offers.drop(offers.withId(id))
      return DONE
    }),
    route(pair, async ({ code }, exchange) => {
      // A scanned code is too long to guess, so it works even from an address that has been guessing.
      const offer = offers.withSecret(code) ?? (await guess(exchange.request, () => offers.withCode(asTyped(code))))
      if (!offer)
        throw new Refused(401, 'WRONG_CODE', 'That code is wrong, used or out of date. Ask the desk for a new one.')
      const { key, token } = await offers.redeem(offer, () => devices.issue(offer.details))
      lastUsed = [offer.id, ...lastUsed].slice(0, TERMS.most)
      return devices.admit(key, token, exchange)
    }),
  ]
  return { routes, ids: () => offers.all().map(({ id }) => id) }
}
