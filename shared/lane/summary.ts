import type { Ball, Frames } from '../scoring/schemas.ts'
import { gameOf, gamesOf, isBegun, isPacer } from './game.ts'
import { frontier, handicapOf, hasBalls, isComplete, scoreOf } from './line.ts'
import type { Game, Line, Party } from './state.ts'

/** Frames as JSON, with a bare number for a ball that is only a count. */
export const packFrames = (frames: Frames): string =>
  JSON.stringify(frames.map((balls) => balls.map((ball) => (Object.keys(ball).length === 1 ? ball.pins : ball))))

export const unpackFrames = (packed: string): Frames =>
  (JSON.parse(packed) as (Ball | number)[][]).map((balls) =>
    balls.map((ball) => (typeof ball === 'number' ? { pins: ball } : ball)),
  )

function kindOf(line: Line) {
  const missed = line.format.missed?.length ?? 0
  if (missed === 10) return line.seat.away ?? 'absent'
  if (line.shared) return 'shared'
  return missed > 0 ? 'partial' : 'bowled'
}

/** In a match, the place in the line-up that a line scores for, counted from 1. A pacer has none. */
function positionOf({ match }: Party, game: Game, line: Line): number | null {
  if (!line.seat.league) return null
  const index = game.lines.filter(({ seat }) => seat.league).indexOf(line)
  return match?.places ? (match.places[index] ?? null) : index + 1
}

/** One line of one game as history keeps it. */
export function summarise(party: Party, game: Game, line: Line) {
  const { seat, format } = line
  const { total, complete } = scoreOf(line)
  const kind = kindOf(line)
  const isOrdinary = game.style !== 'baker' && !format.given && !format.noTap && !seat.bumpers
  const missed = format.missed?.length ?? 0
  return {
    party: party.id,
    game: game.number,
    line: seat.id,
    lane: line.lane,
    time: line.time,
    status: complete ? ('finished' as const) : frontier(line) ? ('abandoned' as const) : ('holed' as const),
    kind,
    style: game.style,
    noTap: format.noTap ?? null,
    bumpers: seat.bumpers ?? false,
    counts: complete && kind === 'bowled' && isOrdinary && !isPacer(party, seat),
    total,
    pins: missed === 0 ? total : scoreOf({ ...line, format: { ...format, absentScore: 0 } }).total,
    handicap: handicapOf(seat),
    framesBowled: line.frames.filter((balls) => balls.length > 0).length,
    framesMissed: missed,
    balls: packFrames(line.frames),
    format: Object.keys(format).length > 0 ? JSON.stringify(format) : null,
    matchId: party.match?.id ?? null,
    teamId: party.match?.team ?? null,
    position: positionOf(party, game, line),
  }
}

export type GameSummary = ReturnType<typeof summarise>

/** A line is history once its bowler has finished or gone. An absent score is, once the game is under way. */
function settledLines(party: Party | undefined, game: Game | undefined): Line[] {
  if (!party || !game) return []
  const isPast = game !== party.current || party.closedAt !== null
  return game.lines.filter((line) => {
    if (!isPast && !line.left && frontier(line)) return false
    return hasBalls(line) || (isComplete(line) && (isBegun(game) || game.lines.every(isComplete)))
  })
}

export const summariesOf = (party: Party): GameSummary[] =>
  gamesOf(party).flatMap((game) => settledLines(party, game).map((line) => summarise(party, game, line)))

export interface HistoryChanges {
  written: GameSummary[]
  erased: Pick<GameSummary, 'party' | 'game' | 'line'>[]
}

const isMidLine = (line: Line): boolean => !line.left && hasBalls(line) && frontier(line) !== null

/** As after most balls: all that changed is in lines that are not history yet. */
function isMidGame(before: Party, after: Party): boolean {
  const [old, lines] = [before.current.lines, after.current.lines]
  if (before.earlier !== after.earlier || before.closedAt !== null || after.closedAt !== null) return false
  return (
    old.length === lines.length &&
    lines.every((line, index) => {
      const was = old[index]
      return line === was || (was?.seat === line.seat && isMidLine(was) && isMidLine(line))
    })
  )
}

/** Adds what history must write and erase to get from one state of a party to a later one. */
export function addHistoryChanges(changes: HistoryChanges, before: Party | undefined, after: Party): void {
  if (before && isMidGame(before, after)) return
  const first = before?.earlier === after.earlier ? after.current.number : 1
  for (let number = first; number <= Math.max(after.current.number, before?.current.number ?? 0); number++) {
    const [oldGame, game] = [before && gameOf(before, number), gameOf(after, number)]
    if (oldGame === game && game !== before?.current && game !== after.current) continue
    const [old, lines] = [settledLines(before, oldGame), settledLines(after, game)]
    for (const { seat } of old) {
      if (!lines.some((line) => line.seat.id === seat.id))
        changes.erased.push({ party: after.id, game: number, line: seat.id })
    }
    if (!game) continue
    for (const line of lines) {
      const isSame = oldGame && old.includes(line) && positionOf(after, oldGame, line) === positionOf(after, game, line)
      if (!isSame) changes.written.push(summarise(after, game, line))
    }
  }
}
