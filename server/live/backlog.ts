import type { Socket } from 'socket.io'
import { BACKLOG_BYTES } from '../access/limits.ts'

export type Connection = Socket['conn']

/** Socket.IO buffers without end for a client that does not read, so such a client is dropped. It can connect again. */
export function capBacklogs() {
  let ofAll = 0
  return (connection: Connection): void => {
    let queued = 0
    let inTransit = 0
    connection.on('packetCreate', ({ data }: { data?: string }) => {
      queued += data?.length ?? 0
      ofAll += data?.length ?? 0
      if (queued <= (ofAll > BACKLOG_BYTES.ofAll ? BACKLOG_BYTES.ofOneWhenFull : BACKLOG_BYTES.ofOne)) return
      // A WebSocket that is merely closed keeps its buffer for half a minute.
      const { socket } = connection.transport as { socket?: { terminate(): void } }
      socket?.terminate()
      connection.close(true)
    })
    // A flush hands the queue to the transport, once that has written the one before.
    connection.on('flush', () => {
      ofAll -= inTransit
      inTransit = queued
      queued = 0
    })
    connection.once('close', () => {
      ofAll -= inTransit + queued
    })
  }
}
