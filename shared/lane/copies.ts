// The copies that every ball makes. They name each field, since Node 20 spreads a spread object many times slower.
import type { Game, Line, Party } from './state.ts'

export const copyLine = (line: Line): Line => ({
  seat: line.seat,
  format: line.format,
  frames: line.frames,
  reached: line.reached,
  time: line.time,
  lane: line.lane,
  left: line.left,
  shared: line.shared,
})

export const withLines = (game: Game, lines: Line[]): Game => ({
  number: game.number,
  style: game.style,
  lines,
  last: game.last,
  steps: game.steps,
})

export const withCurrent = (party: Party, current: Game): Party => ({
  id: party.id,
  title: party.title,
  lane: party.lane,
  earlierLanes: party.earlierLanes,
  openedAt: party.openedAt,
  closedAt: party.closedAt,
  limit: party.limit,
  match: party.match,
  practice: party.practice,
  style: party.style,
  seats: party.seats,
  bench: party.bench,
  earlier: party.earlier,
  current,
})
