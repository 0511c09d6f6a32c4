import { DONE } from '../../shared/api/endpoint.ts'
import { answerAsk, askToScore, assignCode, claimKey, showCode } from '../../shared/api/screens.ts'
import { MINUTE } from '../../shared/time.ts'
import { hashOf, type Keys } from '../access/keys.ts'
import { route } from '../http/route.ts'
import { Refused } from '../refused.ts'
import { asTyped, DIGITS } from './codes.ts'
import { type Devices, isDevice, type Post } from './devices.ts'
import { pending, type Waiting } from './pending.ts'

/** A new screen's code lasts from when the screen last asked after it, so it stays while someone walks to the desk. */
const NEW_SCREENS = { name: 'screen codes', lastsMs: 2 * MINUTE, most: 1000, mostPerAddress: 250, codeLength: 4 }

const ASKS = { name: 'requests', lastsMs: 10 * MINUTE, most: 100, mostPerAddress: 5, codeLength: 3, alphabet: DIGITS }

interface Ask {
  post: Post
  /** Held only here: a name on disk belongs in the bowlers' table, from where it can be erased. */
  name: string
  isDeclined: boolean
}

const ticketOf = ({ code, secret }: Waiting<unknown>) => ({ code, ticket: secret })

/**
 * A device shows a code, and the desk answers. The device's ticket then becomes its token,
 * so neither a lost reply nor a restart loses what the desk has granted.
 */
export function serveTickets(devices: Devices, keys: Keys, onChange: () => void) {
  const newScreens = pending<null>(NEW_SCREENS)
  const asks = pending<Ask>(ASKS, onChange)

  function statusOf(ticket: string) {
    if (newScreens.withSecret(ticket)?.timer.refresh()) return 'waiting'
    const ask = asks.withSecret(ticket)
    if (!ask || devices.lanesOf(ask.details.post).length === 0) {
      asks.drop(ask)
      return 'expired'
    }
    return ask.details.isDeclined ? 'declined' : 'waiting'
  }

  const routes = [
    route(showCode, (_, { request }) => ticketOf(newScreens.add(request.ip ?? '', null))),
    route(assignCode, async ({ code, kind, lanes, label }) => {
      const screen = newScreens.withCode(asTyped(code))
      if (!screen) throw new Refused(404, 'WRONG_CODE', 'No screen is showing that code. Look at the screen again.')
      await newScreens.redeem(screen, () => devices.issue(devices.postAt(kind, lanes, label), screen.secret))
      return DONE
    }),
    route(askToScore, ({ lanes, name = '' }, { request }) =>
      ticketOf(asks.add(request.ip ?? '', { post: devices.postAt('phone', lanes), name, isDeclined: false })),
    ),
    route(answerAsk, async ({ id, grant }) => {
      const ask = asks.withId(id)
      if (!ask || ask.details.isDeclined)
        throw new Refused(404, 'NOT_FOUND', 'That request was answered or has run out.')
      if (grant) await asks.redeem(ask, () => devices.issue(ask.details.post, ask.secret))
      else ask.details.isDeclined = true
      onChange()
      return DONE
    }),
    route(claimKey, async ({ ticket }, exchange) => {
      const key = keys.callerFor([hashOf(ticket)])
      if (!isDevice(key)) return { status: statusOf(ticket) } as const
      return { status: 'granted' as const, ...(await devices.admit(key, ticket, exchange)) }
    }),
  ]

  const openAsks = () =>
    asks.all().flatMap(({ id, code, details: { post, name, isDeclined } }) => {
      const lanes = devices.lanesOf(post)
      return isDeclined || lanes.length === 0 ? [] : [{ id, lanes, name, code }]
    })
  return { routes, openAsks }
}
