import { identifyTopic } from '../../shared/api/screens.ts'
import type { Topics } from '../live/topics.ts'

const SHOWN_MS = 8000

/** Returns what has the device with a given key show its name for a few seconds. */
export function serveIdentify(topics: Topics): (key: number) => void {
  const shown = new Map<number, NodeJS.Timeout>()
  const publish = topics.serve(
    identifyTopic,
    (key) => shown.has(key),
    (caller, key) => caller.id === key,
  )
  return (key) => {
    const hide = () => {
      shown.delete(key)
      publish(key)
    }
    clearTimeout(shown.get(key))
    shown.set(key, setTimeout(hide, SHOWN_MS).unref())
    publish(key)
  }
}
