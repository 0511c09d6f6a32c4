import type { Entry } from './entry.ts'

const PREFIX = 'pinfall.waiting.'

/** Each entry has a key of its own in the browser's storage, so that two tabs never write over each other's. */
export const shelf = {
  load: (): Entry[] =>
    Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([, text]) => JSON.parse(text) as Entry)
      .sort((a, b) => a.order - b.order),
  keep: (entry: Entry) => localStorage.setItem(PREFIX + entry.command.id, JSON.stringify(entry)),
  drop: (entry: Entry) => localStorage.removeItem(PREFIX + entry.command.id),
  /** When another tab has sent or discarded an entry. */
  onDropped(listener: (id: string) => void): void {
    addEventListener('storage', ({ key, newValue }) => {
      if (key?.startsWith(PREFIX) && newValue === null) listener(key.slice(PREFIX.length))
    })
  },
}
