import type { Identity } from './api/access.ts'
import type { Failure, Reply } from './api/lanes.ts'
import type { Command } from './lane/commands.ts'
import type { LaneEvent } from './lane/events.ts'
import type { Lane } from './lane/state.ts'
import type { Patch, View } from './lane/view-schemas.ts'

export interface Hello {
  /** Changes when the server is upgraded. */
  build: string
  /** The server's clock, in milliseconds since 1970. */
  now: number
  you: Identity
}

export interface TopicAddress {
  name: string
  key: number
}

export interface ServerEvents {
  /** Sent on connecting, and again whenever the socket's rights change. */
  hello(hello: Hello): void
  'lane:patch'(patch: Patch): void
  'lane:event'(seq: number, event: LaneEvent): void
  'topic:value'(address: TopicAddress, value: unknown): void
}

export interface ClientEvents {
  'lane:watch'(lane: number, ack: (view: View | Failure) => void): void
  /** For a console: the lane's whole state, and from then on its events. */
  'lane:score'(lane: number, ack: (state: Lane | Failure) => void): void
  'lane:unwatch'(lane: number, ack?: (done: { ok: true } | Failure) => void): void
  'lane:unscore'(lane: number, ack?: (done: { ok: true } | Failure) => void): void
  'lane:command'(command: Command, ack: (reply: Reply) => void): void
  'topic:watch'(address: TopicAddress, ack: (current: { ok: true; value: unknown } | Failure) => void): void
  'topic:unwatch'(address: TopicAddress, ack?: (done: { ok: true } | Failure) => void): void
}
