import type { Fact, FactOf, LoggedEvent } from '../lane/events.ts'
import { evolve } from '../lane/evolve.ts'
import { gameOf, lineOf } from '../lane/game.ts'
import { scoreOf } from '../lane/line.ts'
import type { Party } from '../lane/state.ts'
import type { Seat } from '../lane/terms.ts'
import { marksInText } from '../scoring/split.ts'
import { leaveName } from '../stats/chances.ts'

/** One event of a party's log, in words, with the party as it left it. */
export interface Moment {
  event: LoggedEvent
  party: Party
  game: number
  words: string
  isCorrection: boolean
  /** The frame that it changed. */
  spot: { bowler: number; frame: number } | null
}

const CLEARED: Record<string, string> = { X: 'strike', '/': 'spare', '-': 'miss', F: 'foul' }
const CAUSES = { correct: 'Corrected', enter: 'Typed in', reassign: 'Given to another bowler' }

function frameIn(party: Party, number: number, bowler: number, frame: number) {
  const game = gameOf(party, number)
  const line = game && lineOf(game, bowler)
  const scored = line && scoreOf(line).frames[frame - 1]
  return { place: `${line?.seat.name}, frame ${frame}`, marks: scored ? marksInText(scored) : [] }
}

function rolled({ game, bowler, frame, ball, on }: FactOf<'rolled'>, after: Party): string {
  const { place, marks } = frameIn(after, game, bowler, frame)
  const mark = marks.at(-1) ?? ''
  const leave = ball.standing && `, leaving ${leaveName(ball.standing)}`
  return `${place}: ${CLEARED[mark] ?? mark}${leave ?? ''}${on ? `, on lane ${on}` : ''}`
}

function rewritten({ game, changes }: FactOf<'corrected' | 'undone'>, before: Party, after: Party): string {
  const described = changes.map(({ bowler, frame }) => {
    const [old, now] = [frameIn(before, game, bowler, frame), frameIn(after, game, bowler, frame)]
    return { place: now.place, from: old.marks.join(' ') || 'empty', to: now.marks.join(' ') || 'empty' }
  })
  const changed = described.filter(({ from, to }) => from !== to)
  return changed.map(({ place, from, to }) => `${place}: ${from} → ${to}`).join('; ') || `${described[0]?.place}`
}

const termsOf = ({ away, skipped, handicap, noTap, bumpers }: Seat): string =>
  [
    away ?? (skipped ? 'skipped' : 'bowling'),
    handicap && `handicap ${handicap}`,
    noTap && 'no-tap',
    bumpers && 'bumpers',
  ]
    .filter(Boolean)
    .join(', ')

function wordsFor(fact: Fact, before: Party, after: Party): string {
  const nameOf = (id: number) => before.seats.find((seat) => seat.id === id)?.name ?? 'A bowler'
  switch (fact.type) {
    case 'opened':
      return `Opened on lane ${after.lane} for ${fact.seats.map(({ name }) => name).join(', ')}`
    case 'rolled':
      return rolled(fact, after)
    case 'corrected':
      return `${CAUSES[fact.cause]}: ${rewritten(fact, before, after)}`
    case 'undone':
      return `Undone: ${rewritten(fact, before, after)}`
    case 'gameStarted':
      return `Game ${fact.game} began`
    case 'added':
      return `${fact.seat.name} joined`
    case 'renamed':
      return `${fact.seat.name} was renamed`
    case 'reseated':
      if (fact.cause === 'substitute') return `${fact.seat.name} came in for ${nameOf(fact.bowler)}`
      return `${fact.seat.name} is now: ${termsOf(fact.seat)}`
    case 'reordered':
      return `New order: ${fact.order.map(nameOf).join(', ')}`
    case 'removed':
      return `${nameOf(fact.bowler)} ${fact.to ? `moved to lane ${fact.to}` : 'left'}`
    case 'restyled':
      return `The format became ${fact.style}`
    case 'practiced':
      return fact.on ? 'Practice began' : 'Practice ended'
    case 'extended':
      return 'More games or time were bought'
    case 'left':
      return `Left lane ${before.lane}`
    case 'arrived':
      return `Arrived on lane ${after.lane}`
    case 'closed':
      return 'The party left'
    case 'reopened':
      return `Reopened on lane ${after.lane}`
  }
}

function spotOf(fact: Fact): Moment['spot'] {
  const place = fact.type === 'rolled' ? fact : 'changes' in fact ? fact.changes[0] : undefined
  return place ? { bowler: place.bowler, frame: place.frame } : null
}

export function storyOf(events: readonly LoggedEvent[]): Moment[] {
  let before: Party | undefined
  return events.map((event) => {
    const { fact } = event
    const party = evolve(before, event)
    const words = wordsFor(fact, before ?? party, party)
    before = party
    const isCorrection = 'changes' in fact || event.lane === null
    return {
      event,
      party,
      game: 'game' in fact ? fact.game : party.current.number,
      words,
      isCorrection,
      spot: spotOf(fact),
    }
  })
}
