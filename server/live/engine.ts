import type { Server as HttpServer, IncomingMessage } from 'node:http'
import { setImmediate, setTimeout } from 'node:timers/promises'
import type { Server, ServerOptions } from 'socket.io'
import { countCrowd } from '../access/crowd.ts'
import type { Gate } from '../access/gate.ts'
import { MAX_MESSAGE_BYTES } from '../access/limits.ts'
import { type Connection, capBacklogs } from './backlog.ts'

/** Engine.IO's JSONP transport, which `j` asks for, would let another site's script tag use the desk's cookie. */
const asksForJsonp = ({ url = '' }: IncomingMessage) => new URL(url, 'http://server').searchParams.has('j')

/** The connections under the sockets: who gets one, and when one is dropped. */
export function attachEngine(io: Pick<Server, 'attach' | 'engine'>, server: HttpServer, gate: Gate): void {
  // A session that polls holds no TCP connection, so sessions are counted apart from those.
  const crowd = countCrowd()
  const capBacklog = capBacklogs()
  const options: Partial<ServerOptions> = {
    // Together these let a screen notice a dead link within 9 seconds.
    pingInterval: 4000,
    pingTimeout: 5000,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    allowRequest(request, answer) {
      if (gate.isFromElsewhere(request.headers) || asksForJsonp(request))
        answer('A page from another site cannot call this server.', false)
      else if (crowd.hasRoomFor(gate.addressOf(request))) answer(null, true)
      else answer('The server has too many connections.', false)
    },
  }
  io.attach(server, options)
  io.engine.on('connection', (connection: Connection) => {
    crowd.add(gate.addressOf(connection.request), connection)
    capBacklog(connection)
  })
}

/** Closing the server throws away what is not yet sent, so each connection first gets a second to send its replies. */
export async function closeEngine(io: Pick<Server, 'sockets' | 'close'>): Promise<void> {
  await setImmediate()
  const closed = [...io.sockets.sockets.values()].map(
    ({ conn }) => new Promise((resolve) => conn.once('close', resolve).close()),
  )
  await Promise.race([Promise.all(closed), setTimeout(1000, undefined, { ref: false })])
  await io.close()
}
