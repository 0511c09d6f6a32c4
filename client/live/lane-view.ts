import type { Problem } from '../../shared/api/lanes.ts'
import { applyPatch, follows } from '../../shared/lane/patch.ts'
import type { Patch, View } from '../../shared/lane/view-schemas.ts'
import type { Link } from './link.ts'
import { type Signal, signal } from './signal.ts'

interface Watched {
  /** Null until the first view comes. The last one stays while the server is lost. */
  view: View | null
  /** What led to this view; null for a view taken whole, so that nothing replays on a reconnect. */
  patch: Patch | null
  problem: Problem | null
}

export function watchLane(link: Link, lane: number): Signal<Watched> {
  let isTaking = false
  const take = () => {
    isTaking = true
    link.socket.emit('lane:watch', lane, (answer) => {
      isTaking = false
      watched.set(
        'error' in answer
          ? { view: null, patch: null, problem: answer.error }
          : { view: answer, patch: null, problem: null },
      )
    })
  }
  const onPatch = (patch: Patch) => {
    const { view } = watched.get()
    if (patch.lane !== lane || isTaking) return
    if (view && follows(view, patch)) watched.set({ view: applyPatch(view, patch), patch, problem: null })
    else take()
  }
  const watched = signal<Watched>({ view: null, patch: null, problem: null }, () => {
    const stop = link.onEveryHello(take)
    link.socket.on('lane:patch', onPatch)
    return () => {
      stop()
      link.socket.off('lane:patch', onPatch)
      if (link.socket.connected) link.socket.emit('lane:unwatch', lane)
    }
  })
  return watched
}
