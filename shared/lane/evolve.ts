import type { FactOf, LaneEvent } from './events.ts'
import { added, removed, renamed, reordered, reseated, restyled } from './evolve-lineup.ts'
import { corrected, gameStarted, rolled, undone } from './evolve-sheet.ts'
import { newGame } from './game.ts'
import type { Lane, Party } from './state.ts'

function opened(fact: FactOf<'opened'>, event: LaneEvent): Party {
  const lineup = { title: fact.title ?? '', seats: fact.seats, style: fact.style, lane: event.lane ?? 0 }
  const game = newGame(lineup, 1, event.time)
  return {
    id: event.party,
    earlierLanes: [],
    openedAt: event.time,
    closedAt: null,
    limit: fact.limit,
    match: fact.match ?? null,
    practice: fact.practice ?? false,
    ...lineup,
    bench: fact.bench ?? [],
    earlier: [],
    current: { ...game, lines: game.lines.map((line, index) => (index === 0 ? { ...line, ...fact.line } : line)) },
  }
}

function onLane(party: Party, lane: number | null): Party {
  if (lane === null || lane === party.lane) return party
  return { ...party, lane, earlierLanes: [...new Set([...party.earlierLanes, party.lane])] }
}

/** A party after one more event of its log. Nothing is judged again here. */
export function evolve(party: Party | null | undefined, event: LaneEvent): Party {
  const { fact } = event
  if (fact.type === 'opened') return opened(fact, event)
  if (!party) throw new Error(`The log of party ${event.party} does not begin with its opening.`)
  switch (fact.type) {
    case 'rolled':
      return rolled(party, fact, event)
    case 'corrected':
      return corrected(party, fact, event)
    case 'undone':
      return undone(party, fact)
    case 'gameStarted':
      return gameStarted(party, fact, event)
    case 'added':
      return added(party, fact, event)
    case 'renamed':
      return renamed(party, fact)
    case 'reseated':
      return reseated(party, fact)
    case 'reordered':
      return reordered(party, fact)
    case 'removed':
      return removed(party, fact)
    case 'restyled':
      return restyled(party, fact, event)
    case 'practiced':
      return { ...party, practice: fact.on }
    case 'extended':
      return { ...party, limit: fact.limit }
    case 'left':
      return onLane(party, fact.to)
    case 'arrived':
      return party
    case 'closed':
      return { ...party, closedAt: event.time }
    case 'reopened':
      return { ...onLane(party, event.lane), closedAt: null }
  }
}

export const replay = (events: readonly LaneEvent[]): Party | undefined =>
  events.reduce<Party | undefined>(evolve, undefined)

/** A lane after an event that left its party in this state. */
export const laneWith = (lane: Lane, party: Party): Lane => ({
  number: lane.number,
  seq: lane.seq + 1,
  epoch: lane.epoch,
  party: party.lane === lane.number && party.closedAt === null ? party : null,
})

/** A lane after one more event of its own log, or undefined if a party came in whose past the lane does not hold. */
export function advance(lane: Lane, event: LaneEvent): Lane | undefined {
  return lane.party || event.fact.type === 'opened' ? laneWith(lane, evolve(lane.party, event)) : undefined
}
