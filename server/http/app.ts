import compression from 'compression'
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express'
import helmet from 'helmet'
import type { Logger } from 'pino'
import { admits } from '../../shared/api/endpoint.ts'
import { credentialsOf, isFromElsewhere } from '../access/credentials.ts'
import type { Keys } from '../access/keys.ts'
import { asRefusal, failure, notAllowed, notFound, Refused } from '../refused.ts'
import { inputOf } from './input.ts'
import { pages } from './pages.ts'
import type { Route } from './route.ts'

export const MAX_BODY_BYTES = 64 * 1024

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

function handlersFor({ endpoint, handle }: Route, keys: Keys): RequestHandler[] {
  const admit = (request: express.Request) => {
    if (isFromElsewhere(request.headers))
      throw new Refused(403, 'FORBIDDEN', 'A page from another site cannot call this server.')
    const caller = keys.callerFor(credentialsOf(request.headers))
    if (!admits(endpoint.who, caller.role)) throw notAllowed(caller.role)
    return caller
  }
  const type = () => true
  return [
    // Rights come before the body is read, and again after: an upload can outlast a key.
    (request, _response, next) => {
      admit(request)
      next()
    },
    endpoint.upload
      ? express.raw({ type, limit: endpoint.upload })
      : express.json({ type, limit: endpoint.bodyLimit ?? MAX_BODY_BYTES }),
    async (request, response) => {
      response.setHeader('Cache-Control', 'no-store')
      const reply = await handle(inputOf(endpoint, request), { caller: admit(request), request, response })
      if (endpoint.reply) response.json(reply)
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

export function makeApp(routes: Route[], keys: Keys, log: Logger): Express {
  const app = express().set('etag', false)
  app.use(headers, compression({ threshold: 4096 }))
  for (const bound of routes) {
    const method = bound.endpoint.method.toLowerCase() as Lowercase<typeof bound.endpoint.method>
    app[method](bound.endpoint.path, ...handlersFor(bound, keys))
  }
  app.use(pages(), () => {
    throw notFound('such page or call')
  })
  const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
    const refusal = refusalFor(error, log)
    if (response.headersSent) response.destroy()
    else response.status(refusal.status).json(failure(refusal))
  }
  return app.use(answerError)
}
