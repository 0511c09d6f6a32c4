import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { countCrowd } from '../access/crowd.ts'
import { Refused } from '../refused.ts'

export interface ListenOptions {
  port: number
  host: string
  /** PEM files. With both, the server speaks HTTPS. */
  cert?: string | undefined
  key?: string | undefined
}

/** A connection that sends nothing is closed. One between requests outlasts the minute that proxies keep theirs. */
const TIMEOUTS = { headersTimeout: 20_000, keepAliveTimeout: 65_000, connectionsCheckingInterval: 5000 }

function secureServer(cert: string, key: string): https.Server {
  try {
    return https.createServer({ ...TIMEOUTS, cert: readFileSync(cert), key: readFileSync(key) })
  } catch (error) {
    const message = `${cert} and ${key} are not a certificate and its key in PEM form: ${(error as Error).message}`
    throw new Refused(400, 'BAD_CERTIFICATE', message)
  }
}

export function makeServer({ cert, key }: ListenOptions): http.Server {
  const server = cert && key ? secureServer(cert, key) : http.createServer(TIMEOUTS)
  const crowd = countCrowd()
  return server.on('connection', (connection) => {
    const address = connection.remoteAddress ?? ''
    if (crowd.hasRoomFor(address)) crowd.add(address, connection)
    else connection.destroy()
  })
}

export async function listen(server: http.Server, { host, port }: ListenOptions): Promise<void> {
  const notHere = `${host} is not an address of this computer. Leave --host out, or give one that is.`
  const reasons: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop the program that has it, or choose another with --port.`,
    EACCES: `This user may not use port ${port}. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: notHere,
    ENOTFOUND: notHere,
  }
  // After a restart every screen in the house connects at once.
  await once(server.listen({ port, host, backlog: 4096 }), 'listening').catch((error: NodeJS.ErrnoException) => {
    const reason = reasons[error.code ?? '']
    throw reason ? new Refused(409, 'CANNOT_LISTEN', reason) : error
  })
}
