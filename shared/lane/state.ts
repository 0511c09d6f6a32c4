import type { Format, Frames } from '../scoring/schemas.ts'
import type { FactOf, Rewrite } from './events.ts'
import type { Limit, Match, Seat, Style } from './terms.ts'

/** One row of one game's score sheet. */
export interface Line {
  seat: Seat
  format: Format
  frames: Frames
  /** The frame that the bowler has got to. An unfinished frame before it is a hole. */
  reached: number
  /** When and where its last ball was bowled. */
  time: number
  lane: number
  /** The bowler was removed: the line is kept, but takes no turn and is not shown. */
  left: boolean
  /** Begun by one bowler and carried on by a substitute. */
  shared: boolean
}

/** A ball or a correction, with what puts it back. */
export interface Step {
  id: string
  cause: 'roll' | FactOf<'corrected'>['cause']
  game: number
  before: Rewrite[]
  last: number | null
}

export interface Game {
  number: number
  style: Style
  lines: Line[]
  /** Who bowled last. */
  last: number | null
  /** What was entered while this was the current game, oldest first. */
  steps: Step[]
}

export interface Party {
  id: number
  title: string
  lane: number
  earlierLanes: number[]
  openedAt: number
  closedAt: number | null
  limit: Limit
  match: Match | null
  practice: boolean
  /** The style and line-up that the next game starts with. */
  style: Style
  seats: Seat[]
  bench: Seat[]
  earlier: Game[]
  current: Game
}

export interface Lane {
  number: number
  seq: number
  epoch: number
  party: Party | null
}
