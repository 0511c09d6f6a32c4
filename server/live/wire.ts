// The short way to a WebSocket: one write for a message. Socket.IO's own queue, which costs more than the write, takes
// over for a client that polls or has fallen behind.
import type { Duplex } from 'node:stream'
import type { Socket } from 'socket.io'
import { Sender } from 'ws'
import type { Connection } from './backlog.ts'

declare module 'ws' {
  const Sender: { frame(data: Buffer, options: { fin: boolean; opcode: number }): Buffer[] }
}

type Recipient = Pick<Socket, 'conn' | 'emit'> & { data: { repliesOwed: number } }

const WHOLE_TEXT = { fin: true, opcode: 1 }

/** How Engine.IO marks a message, and Socket.IO an event. */
const MESSAGE = '4'
const EVENT = '2'

const frameOf = (text: string) => Buffer.concat(Sender.frame(Buffer.from(MESSAGE + text), WHOLE_TEXT))

/** The stream under a WebSocket, if a write to it would neither overtake a queued packet nor add to a backlog. */
function idleStream({ readyState, transport }: Connection): Duplex | undefined {
  const stream = (transport as { socket?: { _socket?: Duplex } }).socket?._socket
  return readyState === 'open' && transport.writable && stream?.writable && !stream.writableNeedDrain
    ? stream
    : undefined
}

/** Has what Socket.IO sends to one client, such as a reply, go the short way too. */
export function shortenWrites(connection: Connection): void {
  const enqueue = connection.write.bind(connection)
  connection.write = (data, options) => {
    const stream = typeof data === 'string' && idleStream(connection)
    if (!stream) return enqueue(data, options)
    stream.write(frameOf(data))
    return connection
  }
}

const corked: Duplex[] = []

function uncorkAll(): void {
  for (const stream of corked.splice(0)) stream.uncork()
}

/** An event, encoded once. For a socket that is owed a reply it waits for the end of the tick, so that both leave together. */
export function multicast(sockets: Recipient[], event: string, payload: unknown[]): void {
  const frame = frameOf(EVENT + JSON.stringify([event, ...payload]))
  for (const socket of sockets) {
    const stream = idleStream(socket.conn)
    if (!stream) {
      socket.emit(event, ...payload)
      continue
    }
    if (socket.data.repliesOwed > 0 && !stream.writableCorked) {
      stream.cork()
      if (corked.push(stream) === 1) process.nextTick(uncorkAll)
    }
    stream.write(frame)
  }
}
