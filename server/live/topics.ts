import type { Logger } from 'pino'
import { z } from 'zod'
import { admits, DONE, type Topic, type ValueOf } from '../../shared/api/endpoint.ts'
import type { TopicAddress } from '../../shared/protocol.ts'
import type { Caller } from '../access/caller.ts'
import { asRefusal, notAllowed, notFound } from '../refused.ts'
import type { Sockets } from './sockets.ts'

interface Source {
  topic: Topic
  read(key: number): unknown
  allows: ((caller: Caller, key: number) => boolean) | undefined
}

/** One key of one topic, while anyone watches it. */
interface Feed {
  address: TopicAddress
  source: Source
  sent?: string
  reading: Promise<unknown>
  next?: Promise<unknown> | undefined
}

const addressSchema = z.object({ name: z.string().max(64), key: z.int().min(0).default(0) })

const roomOf = ({ name, key }: TopicAddress) => `topic:${name}:${key}`

export function serveTopics(sockets: Sockets, log: Logger) {
  const sources = new Map<string, Source>()
  const feeds = new Map<string, Feed>()
  sockets.onRoomEmpty((room) => feeds.delete(room))

  /** Reads come one after another, so a value never overtakes a later one; those that wait are merged. */
  function refresh(feed: Feed): Promise<unknown> {
    if (feed.next) return feed.next
    const next = feed.reading.then(async () => {
      feed.next = undefined
      const value = await feed.source.read(feed.address.key)
      const text = JSON.stringify(value)
      if (feed.sent !== undefined && feed.sent !== text)
        sockets.broadcast(roomOf(feed.address), 'topic:value', feed.address, value)
      feed.sent = text
      return value
    })
    feed.next = next
    feed.reading = next.catch((error) => {
      feed.sent = ''
      asRefusal(error, log)
    })
    return next
  }

  sockets.answer('topic:watch', 'anyone', addressSchema, async (address, { caller, join }) => {
    const source = sources.get(address.name)
    if (!source) throw notFound('such topic')
    if (!admits(source.topic.who, caller.role) || source.allows?.(caller, address.key) === false)
      throw notAllowed(caller.role)
    const room = roomOf(address)
    join(room, source.topic.who === 'anyone' && !source.allows ? undefined : 'private')
    const feed = feeds.get(room) ?? { address, source, reading: Promise.resolve() }
    feeds.set(room, feed)
    return { ok: true, value: await refresh(feed) }
  })
  sockets.answer('topic:unwatch', 'anyone', addressSchema, (address, { leave }) => {
    leave(roomOf(address))
    return DONE
  })

  return {
    all: (): Topic[] => [...sources.values()].map(({ topic }) => topic),
    /** Returns `publish`, which reads one key, or every watched key, again and sends what has changed. */
    serve<T extends Topic>(
      topic: T,
      read: (key: number) => ValueOf<T> | Promise<ValueOf<T>>,
      allows?: Source['allows'],
    ) {
      const source = { topic, read, allows }
      sources.set(topic.name, source)
      return (key?: number): void => {
        const watched = key === undefined ? feeds.values() : [feeds.get(roomOf({ name: topic.name, key }))]
        for (const feed of watched) if (feed?.source === source) refresh(feed)
      }
    },
  }
}

export type Topics = ReturnType<typeof serveTopics>
