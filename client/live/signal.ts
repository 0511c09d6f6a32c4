/** A value that changes, in the shape that `useSyncExternalStore` takes. */
export interface Signal<Value> {
  get(): Value
  subscribe(listener: () => void): () => void
}

/** `follow` runs while anyone listens, and returns what ends it. */
export function signal<Value>(first: Value, follow?: () => () => void): Signal<Value> & { set(value: Value): void } {
  let value = first
  let stop: (() => void) | undefined
  const listeners = new Set<() => void>()
  return {
    get: () => value,
    set(next) {
      value = next
      for (const listener of [...listeners]) listener()
    },
    subscribe(listener) {
      listeners.add(listener)
      if (listeners.size === 1) stop = follow?.()
      return () => {
        if (listeners.delete(listener) && listeners.size === 0) stop?.()
      }
    },
  }
}

/** One signal for each key, made when it is first asked for. */
export function signals<Key, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const made = new Map<Key, Made>()
  return (key) => {
    const found = made.get(key) ?? make(key)
    made.set(key, found)
    return found
  }
}
