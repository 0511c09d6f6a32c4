import type { Problem } from '../../shared/api/lanes.ts'
import type { LaneEvent } from '../../shared/lane/events.ts'
import { advance } from '../../shared/lane/evolve.ts'
import type { Lane } from '../../shared/lane/state.ts'
import type { Link } from './link.ts'
import { type Signal, signal } from './signal.ts'

interface Scored {
  /** The lane as it is on the server's disk. Null until it comes; the last one stays while the server is lost. */
  lane: Lane | null
  /** What led to this state; null for a state taken whole. */
  event: LaneEvent | null
  problem: Problem | null
}

/** A lane's whole state, for those who may write to it. */
export function scoreLane(link: Link, number: number): Signal<Scored> {
  let isTaking = false
  const take = () => {
    isTaking = true
    link.socket.emit('lane:score', number, (answer) => {
      isTaking = false
      scored.set(
        'error' in answer
          ? { ...scored.get(), event: null, problem: answer.error }
          : { lane: answer, event: null, problem: null },
      )
    })
  }
  const onEvent = (seq: number, event: LaneEvent) => {
    const { lane } = scored.get()
    if (event.lane !== number || isTaking) return
    const next = lane && seq === lane.seq + 1 ? advance(lane, event) : undefined
    if (next) scored.set({ lane: next, event, problem: null })
    else take()
  }
  const scored = signal<Scored>({ lane: null, event: null, problem: null }, () => {
    const stop = link.onEveryHello(take)
    link.socket.on('lane:event', onEvent)
    return () => {
      stop()
      link.socket.off('lane:event', onEvent)
      if (link.socket.connected) link.socket.emit('lane:unscore', number)
    }
  })
  return scored
}
