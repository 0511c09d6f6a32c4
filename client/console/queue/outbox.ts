import { CallError } from '../../live/call.ts'
import type { Link } from '../../live/link.ts'
import { signal } from '../../live/signal.ts'
import { deliver, type Outcome } from './deliver.ts'
import { type Entry, entriesFor, partyOf } from './entry.ts'
import { shelf } from './shelf.ts'

const RETRY_MS = 1500
const NOTE_MS = 12_000

interface Waiting {
  entries: Entry[]
  /** Why the server, though it answers, is not saving them. */
  trouble: string | null
  note: string | null
  /** False once the browser has refused to store an entry. */
  isKept: boolean
}

const without = (entries: readonly Entry[], gone: readonly Entry[]) =>
  entries.filter((entry) => !gone.some(({ command }) => command.id === entry.command.id))

/** What this device has entered and the server has not saved. Each party's entries go one at a time, in order. */
export function openOutbox(link: Link) {
  const state = signal<Waiting>({ entries: shelf.load(), trouble: null, note: null, isKept: true })
  const own = new Set(state.get().entries.map(({ command }) => command.id))
  const sending = new Set<number>()
  /** Entries in doubt whose party was still in reach when last looked for. */
  let resting = new WeakSet<Entry>()
  const change = (part: Partial<Waiting>) => state.set({ ...state.get(), ...part })

  function replace(before: readonly Entry[], next: readonly Entry[]): void {
    const entries = [...without(state.get().entries, before), ...next]
    change({ entries: entries.sort((a, b) => a.order - b.order) })
    try {
      for (const entry of without(before, next)) shelf.drop(entry)
      for (const entry of next) shelf.keep(entry)
    } catch {
      change({ isKept: false })
    }
  }

  function settle(first: Entry, { done, doubt, movedTo, note }: Outcome): void {
    const waiting = entriesFor(state.get().entries, partyOf(first))
    if (done) replace(done, [])
    else if (movedTo) {
      const moved = waiting.map((entry) => ({ ...entry, command: { ...entry.command, lane: movedTo } }))
      replace(waiting, moved)
    } else if (waiting.includes(first)) {
      const doubted = { ...first, doubt }
      if (doubt) resting.add(doubted)
      replace([first], [doubted])
    }
    if (state.get().trouble) change({ trouble: null })
    if (!note) return
    change({ note })
    setTimeout(() => state.get().note === note && change({ note: null }), NOTE_MS)
  }

  async function send(first: Entry, rest: Entry[]): Promise<void> {
    sending.add(first.command.party)
    try {
      settle(first, await deliver(link, [first, ...rest]))
    } catch (error) {
      if (error instanceof CallError && error.code !== 'OFFLINE') change({ trouble: error.message })
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
    }
    sending.delete(first.command.party)
    flush()
  }

  function flush(): void {
    if (link.state.get().status !== 'online') return
    const { entries } = state.get()
    for (const entry of entries) {
      if (sending.has(entry.command.party)) continue
      const [first, ...rest] = entriesFor(entries, partyOf(entry))
      if (first === entry && !resting.has(entry)) send(entry, rest)
    }
  }

  function review(): void {
    resting = new WeakSet()
    flush()
  }

  link.onEveryHello(review)
  shelf.onDropped((id) => {
    change({ entries: state.get().entries.filter(({ command }) => command.id !== id) })
    flush()
  })
  return {
    state,
    /** Looks again for the parties of entries in doubt, since one may have left. */
    review,
    isOwn: (id: string) => own.has(id),
    add(entry: Entry): void {
      own.add(entry.command.id)
      replace([], [{ ...entry, order: (state.get().entries.at(-1)?.order ?? 0) + 1 }])
      flush()
    },
    /** Carries out a decision on entries in doubt. */
    resolve(before: readonly Entry[], next: readonly Entry[]): void {
      replace(before, next)
      flush()
    },
  }
}

export type Outbox = ReturnType<typeof openOutbox>
