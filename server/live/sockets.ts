import type { Server as HttpServer } from 'node:http'
import type { Logger } from 'pino'
import { Server, type Socket } from 'socket.io'
import type { z } from 'zod'
import { type Audience, admits } from '../../shared/api/endpoint.ts'
import type { ClientEvents, ServerEvents } from '../../shared/protocol.ts'
import { type Caller, identityOf } from '../access/caller.ts'
import { credentialsOf } from '../access/credentials.ts'
import type { Gate } from '../access/gate.ts'
import type { Keys } from '../access/keys.ts'
import { MAX_WATCHES } from '../access/limits.ts'
import { listeners } from '../listeners.ts'
import { asRefusal, checked, failure, notAllowed, Refused } from '../refused.ts'
import { attachEngine, closeEngine } from './engine.ts'
import { type Ack, hearEvents } from './hearing.ts'
import { multicast, type Wire, wireTo } from './wire.ts'

interface Visit {
  address: string
  credentials: string[]
  privateRooms: Set<string>
  wire: Wire
}

type Visitor = Socket<Record<string, (...payload: unknown[]) => void>, ServerEvents, never, Visit>

export interface Asker {
  caller: Caller
  /** A private room is left when the socket's rights change. */
  join(room: string, kind?: 'private'): void
  leave(room: string): void
}

interface Question {
  who: Audience
  handle(payload: unknown, asker: Asker): unknown
}

/** The Socket.IO door: who is on each socket, what they may ask, and the rooms that they are in. */
export function openSockets(keys: Keys, gate: Gate, build: string, log: Logger) {
  const io = new Server<Record<string, (...payload: unknown[]) => void>, ServerEvents, never, Visit>({
    serveClient: false,
    connectTimeout: 20_000,
  })
  const { rooms } = io.sockets.adapter
  const wiresByRoom = new Map<string, Wire[]>()
  for (const change of ['join-room', 'leave-room']) io.sockets.adapter.on(change, (room) => wiresByRoom.delete(room))
  const questions = new Map<string, Question>()
  const presence = listeners<void>(log)
  const callerOf = (socket: Visitor) => keys.callerFor(socket.data.credentials)
  const refuse = (ack: Ack, error: unknown) => ack(failure(asRefusal(error, log)))

  function inRoom(room: string): Visitor[] {
    const members: Visitor[] = []
    for (const id of rooms.get(room) ?? []) {
      const socket = io.sockets.sockets.get(id)
      if (socket) members.push(socket)
    }
    return members
  }

  function wiresIn(room: string): Wire[] {
    let wires = wiresByRoom.get(room)
    if (!wires) {
      wires = inRoom(room).map(({ data }) => data.wire)
      wiresByRoom.set(room, wires)
    }
    return wires
  }

  function greet(socket: Visitor): void {
    for (const room of socket.data.privateRooms) socket.leave(room)
    socket.data.privateRooms.clear()
    socket.emit('hello', { build, now: Date.now(), you: identityOf(callerOf(socket)) })
    presence.tell()
  }

  function askerOf(socket: Visitor): Asker {
    return {
      caller: callerOf(socket),
      join(room, kind) {
        if (socket.rooms.size > MAX_WATCHES)
          throw new Refused(429, 'TOO_MANY_WATCHES', `A socket watches at most ${MAX_WATCHES} things.`)
        socket.join(room)
        if (kind) socket.data.privateRooms.add(room)
        presence.tell()
      },
      leave(room) {
        socket.leave(room)
        socket.data.privateRooms.delete(room)
        presence.tell()
      },
    }
  }

  function answer(socket: Visitor, event: string, payload: unknown, ack: Ack): void {
    try {
      const question = questions.get(event)
      if (!question) throw new Refused(404, 'NOT_FOUND', 'The server knows no such event.')
      const asker = askerOf(socket)
      if (!admits(question.who, asker.caller.role)) throw notAllowed(asker.caller.role)
      const answer = question.handle(payload, asker)
      if (answer instanceof Promise) answer.then(ack, (error) => refuse(ack, error))
      else ack(answer)
    } catch (error) {
      refuse(ack, error)
    }
  }

  function hear(socket: Visitor, event: string, payload: unknown, ack: Ack): void {
    if (callerOf(socket).role !== 'guest') answer(socket, event, payload, ack)
    else {
      gate.countMessage(socket.data.address).then(
        () => socket.connected && answer(socket, event, payload, ack),
        (error) => {
          refuse(ack, error)
          socket.conn.close()
        },
      )
    }
  }

  io.on('connection', (socket) => {
    socket.data = {
      address: gate.addressOf(socket.request),
      credentials: credentialsOf(socket.handshake.headers, socket.handshake.auth.token),
      privateRooms: new Set(),
      wire: wireTo(socket),
    }
    for (const hash of socket.data.credentials) socket.join(`key:${hash}`)
    hearEvents(socket.data.wire, (event, payload, ack) => hear(socket, event, payload, ack))
    socket.on('disconnect', () => presence.tell())
    greet(socket)
  })
  keys.onChange(({ hash }) => inRoom(`key:${hash}`).forEach(greet))

  return {
    attach: (server: HttpServer): void => attachEngine(io, server, gate),
    close: () => closeEngine(io),
    /** Every event that a client may send, with who may. */
    questions: () => [...questions].map(([event, { who }]) => ({ event, who })),
    answer<Schema extends z.ZodType>(
      event: keyof ClientEvents,
      who: Audience,
      schema: Schema,
      handle: (payload: z.output<Schema>, asker: Asker) => unknown,
    ): void {
      questions.set(event, { who, handle: (payload, asker) => handle(checked(schema, payload), asker) })
    },
    broadcast<Event extends keyof ServerEvents>(
      room: string,
      event: Event,
      ...payload: Parameters<ServerEvents[Event]>
    ): void {
      if (rooms.has(room)) multicast(wiresIn(room), event, payload)
    },
    /** Takes some of a room's sockets out of their private rooms, and has them ask anew for all that they watch. */
    regreet(room: string, isConcerned: (caller: Caller) => boolean): void {
      for (const socket of inRoom(room)) if (isConcerned(callerOf(socket))) greet(socket)
    },
    anyIn(room: string, isSought: (caller: Caller) => boolean): boolean {
      for (const id of rooms.get(room) ?? []) {
        const socket = io.sockets.sockets.get(id)
        if (socket && isSought(callerOf(socket))) return true
      }
      return false
    },
    isConnected: ({ hash }: { hash: string }): boolean => rooms.has(`key:${hash}`),
    /** After any socket comes, goes, joins or leaves. That can be thousands of times a second. */
    onPresence: presence.add,
    onRoomEmpty: (listener: (room: string) => void): void => void io.sockets.adapter.on('delete-room', listener),
  }
}

export type Sockets = ReturnType<typeof openSockets>
