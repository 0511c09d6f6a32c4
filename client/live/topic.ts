import type { TopicAddress } from '../../shared/protocol.ts'
import type { Link } from './link.ts'
import { type Signal, signal } from './signal.ts'

/** A topic's value; undefined until it comes, and while the server refuses it. */
export function watchTopic(link: Link, address: TopicAddress): Signal<unknown> {
  const take = () =>
    link.socket.emit('topic:watch', address, (answer) => current.set(answer.ok ? answer.value : undefined))
  const onValue = ({ name, key }: TopicAddress, value: unknown) => {
    if (name === address.name && key === address.key) current.set(value)
  }
  const current = signal<unknown>(undefined, () => {
    const stop = link.onEveryHello(take)
    link.socket.on('topic:value', onValue)
    return () => {
      stop()
      link.socket.off('topic:value', onValue)
      if (link.socket.connected) link.socket.emit('topic:unwatch', address)
    }
  })
  return current
}
