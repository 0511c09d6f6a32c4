import compression from 'compression'
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express'
import helmet from 'helmet'
import type { Logger } from 'pino'
import { admits } from '../../shared/api/endpoint.ts'
import { credentialsOf } from '../access/credentials.ts'
import type { Gate } from '../access/gate.ts'
import type { Keys } from '../access/keys.ts'
import { GUEST_RATES, MAX_MESSAGE_BYTES } from '../access/limits.ts'
import { asRefusal, failure, notAllowed, notFound, Refused } from '../refused.ts'
import { inputOf } from './input.ts'
import { pages } from './pages.ts'
import type { Route } from './route.ts'

/** What TCP sends without waiting to hear back. Compressing less than this only delays it. */
const FIRST_FLIGHT_BYTES = 14_000

/** Screens use plain http, so nothing here may ask for https. */
const headers = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", 'data:'],
      baseUri: ["'none'"],
      objectSrc: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  referrerPolicy: { policy: 'same-origin' },
})

function handlersFor({ endpoint, handle }: Route, keys: Keys, gate: Gate): RequestHandler[] {
  const admit = (request: express.Request) => {
    if (gate.isFromElsewhere(request.headers))
      throw new Refused(403, 'FORBIDDEN', 'A page from another site cannot call this server.')
    const caller = keys.callerFor(credentialsOf(request.headers))
    if (!admits(endpoint.who, caller.role)) throw notAllowed(caller.role)
    return caller
  }
  const type = () => true
  return [
    // Rights come before the body is read, and again after: a slow one can outlast a key.
    (request, _response, next) => {
      admit(request)
      next()
    },
    ...(endpoint.upload ? [] : [express.json({ type, limit: endpoint.bodyLimit ?? MAX_MESSAGE_BYTES })]),
    async (request, response) => {
      response.setHeader('Cache-Control', 'no-store')
      const reply = await handle(inputOf(endpoint, request), { caller: admit(request), request, response })
      if (endpoint.reply && !response.headersSent) response.json(reply)
    },
  ]
}

/** Express and its body parser mark what is the sender's fault with a status. */
function refusalFor(error: { status?: number; limit?: number; message: string }, log: Logger): Refused {
  if (error instanceof Refused || !error.status || error.status >= 500) return asRefusal(error, log)
  if (error.status === 413) return new Refused(413, 'TOO_LARGE', `That is more than the limit of ${error.limit} bytes.`)
  if (error.status === 404) return notFound('such file')
  return new Refused(400, 'BAD_REQUEST', `The request cannot be read: ${error.message}.`)
}

const paceGuests =
  (keys: Keys, gate: Gate): RequestHandler =>
  async (request, _response, next) => {
    if (keys.callerFor(credentialsOf(request.headers)).role === 'guest')
      await gate.countRequest(gate.addressOf(request))
    next()
  }

export function makeApp(routes: Route[], keys: Keys, gate: Gate, log: Logger): Express {
  const app = express().set('etag', false).set('trust proxy', gate.isProxy)
  app.use(headers, paceGuests(keys, gate), compression({ threshold: FIRST_FLIGHT_BYTES }))
  for (const bound of routes) {
    const method = bound.endpoint.method.toLowerCase() as Lowercase<typeof bound.endpoint.method>
    app[method](bound.endpoint.path, ...handlersFor(bound, keys, gate))
  }
  app.use(pages(), ({ method, path, headers: { accept } }, response) => {
    // Someone who mistypes an address gets the page that finds the rest.
    if (method === 'GET' && accept?.includes('text/html') && !/^\/(api\/|$)/.test(path)) return response.redirect('/')
    throw notFound('such page or call')
  })
  const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
    const refusal = refusalFor(error, log)
    if (response.headersSent) return void response.destroy()
    if (refusal.code === 'TOO_MANY_REQUESTS') response.set('Retry-After', String(GUEST_RATES.seconds))
    response.status(refusal.status).json(failure(refusal))
  }
  return app.use(answerError)
}
