import type { FactOf, LaneEvent } from './events.ts'
import { BAKER_LINE, bakerSeat, isBegun, lineOf, newGame, withLine } from './game.ts'
import { frontier, hasBalls, markedAs } from './line.ts'
import type { Game, Line, Party } from './state.ts'
import type { Seat } from './terms.ts'

function withLineup(party: Party, seats: Seat[], lines: Line[]): Party {
  const team = (line: Line) => ({ ...line, seat: bakerSeat({ title: party.title, seats }) })
  return { ...party, seats, current: withLine({ ...party.current, lines }, BAKER_LINE, team) }
}

export function added(party: Party, { seat, line }: Omit<FactOf<'added'>, 'type'>, event: LaneEvent): Party {
  const { lines } = party.current
  const own = lineOf(party.current, seat.id)
  const joined = line && {
    ...line,
    seat: own ? lineSeat(own, seat) : seat,
    time: event.time,
    lane: party.lane,
    left: false,
    shared: own?.shared ?? false,
  }
  const next = joined ? [...lines.filter((other) => other !== own), joined] : lines
  return withLineup({ ...party, bench: party.bench.filter(({ id }) => id !== seat.id) }, [...party.seats, seat], next)
}

export function renamed(party: Party, { seat: { id, name } }: FactOf<'renamed'>): Party {
  const named = (seat: Seat) => (seat.id === id ? { ...seat, name } : seat)
  const inGame = (game: Game) => withLine(game, id, (line) => ({ ...line, seat: named(line.seat) }))
  const [seats, bench] = [party.seats.map(named), party.bench.map(named)]
  return { ...party, seats, bench, earlier: party.earlier.map(inGame), current: inGame(party.current) }
}

/** A game that had bumpers for one ball had bumpers, and a finished one cannot gain them. */
function lineSeat(line: Line, seat: Seat): Seat {
  if (!hasBalls(line) || (frontier(line) && !line.seat.bumpers)) return seat
  return { ...seat, bumpers: line.seat.bumpers ?? false }
}

export function reseated(party: Party, { cause, bowler, seat, format }: FactOf<'reseated'>): Party {
  const isSubstitute = seat.id !== bowler
  const seatOn = (line: Line) => lineSeat(line, cause === 'skip' || cause === 'setBowler' ? markedAs(line, seat) : seat)
  const change = (line: Line): Line =>
    format ? { ...line, seat: seatOn(line), format, shared: line.shared || (isSubstitute && hasBalls(line)) } : line
  const seats = party.seats.map((other) => (other.id === bowler ? seat : other))
  const isReplaced = ({ id, league }: Seat) => id === bowler && !league?.unfilled
  const bench = isSubstitute
    ? [...party.bench.filter(({ id }) => id !== seat.id), ...party.seats.filter(isReplaced)]
    : party.bench
  return withLineup({ ...party, bench }, seats, withLine(party.current, bowler, change).lines)
}

export function reordered(party: Party, { order }: FactOf<'reordered'>): Party {
  const inOrder = (a: Seat, b: Seat) => order.indexOf(a.id) - order.indexOf(b.id)
  const lines = party.current.lines.toSorted((a, b) => inOrder(a.seat, b.seat))
  return withLineup(party, party.seats.toSorted(inOrder), lines)
}

/** Frames that were bowled stay in the books, unless they went to another lane with their bowler. */
export function removed(party: Party, { bowler, to }: FactOf<'removed'>): Party {
  const lines = party.current.lines.flatMap((line) => {
    if (line.seat.id !== bowler) return [line]
    return to === undefined && hasBalls(line) ? [{ ...line, left: true }] : []
  })
  return withLineup(
    party,
    party.seats.filter(({ id }) => id !== bowler),
    lines,
  )
}

export function restyled(party: Party, { style }: FactOf<'restyled'>, event: LaneEvent): Party {
  const next = { ...party, style }
  if (isBegun(party.current)) return next
  return { ...next, current: { ...newGame(next, party.current.number, event.time), steps: party.current.steps } }
}
