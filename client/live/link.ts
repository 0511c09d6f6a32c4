import { io, type Socket } from 'socket.io-client'
import type { Reply } from '../../shared/api/lanes.ts'
import type { Command } from '../../shared/lane/commands.ts'
import type { ClientEvents, Hello, ServerEvents } from '../../shared/protocol.ts'
import { type Signal, signal } from './signal.ts'

interface LinkState {
  status: 'connecting' | 'online' | 'lost'
  hello: Hello | null
  /** Add this to `Date.now()` for the server's time. */
  clockOffset: number
}

/** A page's one connection to the server. It never gives up. */
export interface Link {
  socket: Socket<ServerEvents, ClientEvents>
  state: Signal<LinkState>
  /** Runs `join` now if connected, and after every reconnection or change of rights. Returns what ends that. */
  onEveryHello(join: () => void): () => void
  /** Never rejects. With the code OFFLINE the command may or may not have landed, so send the same one again. */
  send(command: Command): Promise<Reply>
  /** Connects anew, which takes up a cookie that was just set. */
  renew(): void
}

const RETRY_MS = 2000
export const REPLY_MS = 8000
const OFFLINE: Reply = { ok: false, error: { code: 'OFFLINE', message: 'The server cannot be reached.' } }

export const newCommandId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('')

export function openLink(onUpgrade: () => void = () => location.reload()): Link {
  const socket: Link['socket'] = io({
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: RETRY_MS,
    timeout: 5000,
  })
  const state = signal<LinkState>({ status: 'connecting', hello: null, clockOffset: 0 })
  const lose = () => {
    if (state.get().status !== 'lost') state.set({ ...state.get(), status: 'lost' })
    // Socket.IO does not try again after the server has turned a client away.
    if (!socket.active) setTimeout(() => socket.active || socket.connect(), RETRY_MS)
  }
  socket.on('disconnect', lose)
  socket.on('connect_error', lose)
  socket.on('hello', (hello) => {
    const before = state.get().hello
    if (before && before.build !== hello.build) onUpgrade()
    state.set({ status: 'online', hello, clockOffset: hello.now - Date.now() })
  })
  return {
    socket,
    state,
    onEveryHello(join) {
      if (state.get().status === 'online') join()
      socket.on('hello', join)
      return () => socket.off('hello', join)
    },
    send: async (command) =>
      socket.connected
        ? socket
            .timeout(REPLY_MS)
            .emitWithAck('lane:command', command)
            .catch(() => OFFLINE)
        : OFFLINE,
    renew: () => void socket.disconnect().connect(),
  }
}
