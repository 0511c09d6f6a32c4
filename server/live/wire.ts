// The short way to a WebSocket: one write for a message. Socket.IO's own queue, which costs more than the write, takes
// over for a client that polls or has fallen behind.
import type { Duplex } from 'node:stream'
import type { Socket } from 'socket.io'
import { Sender, type WebSocket } from 'ws'

declare module 'ws' {
  const Sender: { frame(data: Buffer, options: { fin: boolean; opcode: number }): Buffer[] }
}

export interface Wire {
  socket: Socket
  /** The stream under a WebSocket, while nothing is queued that a write to it would overtake. */
  stream: Duplex | undefined
  repliesOwed: number
}

const WHOLE_TEXT = { fin: true, opcode: 1 }

/** How Engine.IO marks a message, and Socket.IO an event and a reply. */
const MESSAGE = '4'
const EVENT = '2'
const REPLY = '3'

export const webSocketOf = ({ conn }: Socket) =>
  (conn.transport as { socket?: WebSocket & { _socket?: Duplex } }).socket

export function wireTo(socket: Socket): Wire {
  const wire: Wire = { socket, stream: undefined, repliesOwed: 0 }
  const onQueued = () => (wire.stream = undefined)
  const onFlushed = () => (wire.stream = webSocketOf(socket)?._socket)
  socket.conn.on('packetCreate', onQueued).on('flush', onFlushed)
  socket.once('disconnect', () => {
    socket.conn.off('packetCreate', onQueued).off('flush', onFlushed)
    wire.stream = undefined
  })
  return wire
}

const frameOf = (text: string) => Buffer.concat(Sender.frame(Buffer.from(MESSAGE + text), WHOLE_TEXT))

const idleStream = ({ stream }: Wire) => (stream?.writable && !stream.writableNeedDrain ? stream : undefined)

export function reply(wire: Wire, id: string, answer: unknown): void {
  const text = REPLY + id + JSON.stringify([answer])
  const stream = idleStream(wire)
  if (stream) stream.write(frameOf(text))
  else wire.socket.conn.write(text)
}

const corked: Duplex[] = []

function uncorkAll(): void {
  for (const stream of corked.splice(0)) stream.uncork()
}

/** An event, encoded once. For a socket that is owed a reply it waits for the end of the tick, so that both leave together. */
export function multicast(wires: Wire[], event: string, payload: unknown[]): void {
  const text = EVENT + JSON.stringify([event, ...payload])
  const frame = frameOf(text)
  for (const wire of wires) {
    const stream = idleStream(wire)
    if (!stream) {
      wire.socket.conn.write(text)
      continue
    }
    if (wire.repliesOwed > 0 && !stream.writableCorked) {
      stream.cork()
      if (corked.push(stream) === 1) process.nextTick(uncorkAll)
    }
    stream.write(frame)
  }
}
