import { ok } from '../result.ts'
import { withCurrent, withLines } from './copies.ts'
import { frontier, handicapOf, hasBalls, newLine } from './line.ts'
import { type Decision, refuse } from './refusal.ts'
import type { Game, Line, Party } from './state.ts'
import type { Seat, Turn } from './terms.ts'

export const BAKER_LINE = 0

/** Someone who bowls along in a match, and counts for no team. */
export const isPacer = ({ match }: Party, seat: Seat): boolean =>
  match !== null && !seat.league && seat.id !== BAKER_LINE

/** The one line of a Baker team, with the mean of its bowlers' handicaps. */
export function bakerSeat({ title, seats }: Pick<Party, 'title' | 'seats'>): Seat {
  const handicap = Math.trunc(seats.reduce((sum, seat) => sum + handicapOf(seat), 0) / seats.length)
  return { id: BAKER_LINE, name: title || 'Team', handicap: handicap || 0 }
}

export function newGame(party: Pick<Party, 'title' | 'seats' | 'style' | 'lane'>, number: number, time: number): Game {
  const seats = party.style === 'baker' ? [bakerSeat(party)] : party.seats
  const lines = seats.map((seat) => newLine(seat, party.style, time, party.lane))
  return { number, style: party.style, lines, last: null, steps: [] }
}

export const gamesOf = (party: Party): Game[] => [...party.earlier, party.current]

export const gameOf = (party: Party, number = party.current.number): Game | undefined =>
  number === party.current.number ? party.current : party.earlier[number - 1]

export const lineOf = (game: Game, bowler: number): Line | undefined =>
  game.lines.find((line) => line.seat.id === bowler)

export const isBegun = (game: Game): boolean => game.lines.some(hasBalls)

export function findLine(party: Party, number: number | undefined, bowler: number): Decision<[Game, Line]> {
  const game = gameOf(party, number)
  if (!game) return refuse('NO_SUCH_GAME', `This party has no game ${number}.`)
  const line = lineOf(game, bowler)
  return line ? ok([game, line]) : refuse('NO_SUCH_BOWLER', `Bowler ${bowler} is not in game ${game.number}.`)
}

/** Whoever is in the middle of a frame finishes it. Then the bowler furthest behind is up, in line-up order. */
export function whoIsUp(game: Game): Turn | null {
  let up: Turn | null = null
  for (const line of game.lines) {
    const place = line.left || line.seat.skipped ? null : frontier(line)
    if (!place) continue
    const turn = { bowler: line.seat.id, frame: place.frame, ball: place.ball }
    if (turn.ball > 1 && turn.bowler === game.last) return turn
    if (!up || (up.ball === 1 && (turn.ball > 1 || turn.frame < up.frame))) up = turn
  }
  return up
}

/** A game with no ball is neither under way nor over, even if nobody is there to bowl it. */
export const isUnderWay = (game: Game): boolean => isBegun(game) && whoIsUp(game) !== null

export const isOver = (game: Game): boolean => isBegun(game) && whoIsUp(game) === null

export function withGame(party: Party, game: Game): Party {
  if (game.number === party.current.number) return withCurrent(party, game)
  return { ...party, earlier: party.earlier.with(game.number - 1, game) }
}

export const withLine = (game: Game, bowler: number, change: (line: Line) => Line): Game =>
  withLines(
    game,
    game.lines.map((line) => (line.seat.id === bowler ? change(line) : line)),
  )
