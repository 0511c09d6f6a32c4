import { randomUUID } from 'node:crypto'
import { io } from 'socket.io-client'
import { login } from '../../shared/api/access.ts'
import type { Endpoint, ReplyOf, RequestOf } from '../../shared/api/endpoint.ts'
import type { Failure, Reply } from '../../shared/api/lanes.ts'
import type { Intent } from '../../shared/lane/commands.ts'

function caller(origin: string, token?: string) {
  return async <E extends Endpoint>({ method, path }: E, input: RequestOf<E>): Promise<ReplyOf<E>> => {
    const filled = path.replace(/:(\w+)/g, (_, name: string) => String(Object(input)[name]))
    const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {}
    const response = await fetch(origin + filled, { method, headers, body: JSON.stringify(input) })
    const reply = await response.json()
    if (!response.ok) throw new Error(`${method} ${filled}: ${(reply as Failure).error.message}`)
    return reply as ReplyOf<E>
  }
}

/** The demo's own front desk, which uses the public API as any other program would. */
export async function signIn(origin: string, password: string) {
  const { token } = await caller(origin)(login, { password })
  const socket = io(origin, { auth: { token }, transports: ['websocket'] })
  return {
    call: caller(origin, token),
    send: (lane: number, intent: Intent): Promise<Reply> =>
      socket.emitWithAck('lane:command', { ...intent, lane, id: randomUUID() }),
    close: () => void socket.close(),
  }
}

export type Desk = Awaited<ReturnType<typeof signIn>>
