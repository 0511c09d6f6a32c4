import type { Duplex } from 'node:stream'
import type { Socket } from 'socket.io'
import { Sender } from 'ws'

declare module 'ws' {
  const Sender: { frame(data: Buffer, options: { fin: boolean; opcode: number }): Buffer[] }
}

type Recipient = Pick<Socket, 'conn' | 'emit'> & { data: { repliesOwed: number } }

const WHOLE_TEXT = { fin: true, opcode: 1 }

/** How Engine.IO and Socket.IO mark a message that is an event. */
const EVENT = '42'

const frameOf = (message: unknown[]) =>
  Buffer.concat(Sender.frame(Buffer.from(EVENT + JSON.stringify(message)), WHOLE_TEXT))

/** The stream under a WebSocket, if a write to it would neither overtake a queued packet nor add to a backlog. */
function idleStream({ conn: { transport } }: Recipient): Duplex | undefined {
  const stream = (transport as { socket?: { _socket?: Duplex } }).socket?._socket
  return transport.writable && stream?.writable && !stream.writableNeedDrain ? stream : undefined
}

const corked: Duplex[] = []

function uncorkAll(): void {
  for (const stream of corked.splice(0)) stream.uncork()
}

/**
 * Sends one event to many sockets, as `io.to(room).emit` would, with one write for each and none of its bookkeeping.
 * For a socket that is owed a reply the write waits for the end of the tick, so that the two leave together.
 */
export function multicast(sockets: Recipient[], event: string, payload: unknown[]): void {
  const frame = frameOf([event, ...payload])
  for (const socket of sockets) {
    const stream = idleStream(socket)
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
