import { scoreLane } from './lane-state.ts'
import { watchLane } from './lane-view.ts'
import { openLink } from './link.ts'
import { signals } from './signal.ts'
import { watchTopic } from './topic.ts'

/** Everything that a page follows over its link. A lane or topic is joined once, however many parts show it. */
export function goLive() {
  const link = openLink()
  return {
    link,
    view: signals((lane: number) => watchLane(link, lane)),
    state: signals((lane: number) => scoreLane(link, lane)),
    topic: signals((name: string) => signals((key: number) => watchTopic(link, { name, key }))),
  }
}

export type Live = ReturnType<typeof goLive>
