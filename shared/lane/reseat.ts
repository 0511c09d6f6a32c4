import { ok } from '../result.ts'
import { readFrame } from '../scoring/ball.ts'
import { FRAME_NUMBERS } from '../scoring/format.ts'
import { nextRack } from '../scoring/rack.ts'
import type { Format } from '../scoring/schemas.ts'
import type { CommandOf } from './commands.ts'
import type { Fact, FactOf } from './events.ts'
import { lineOf, whoIsUp } from './game.ts'
import { formatOf, frontier, hasBalls, markedAs } from './line.ts'
import { findSeat, framesGone } from './lineup.ts'
import { matchParties } from './pair.ts'
import { type Decision, refuse } from './refusal.ts'
import type { Line, Party } from './state.ts'
import { entrantOf, type Surroundings, seatFor } from './surroundings.ts'
import type { Seat } from './terms.ts'

type Reseating = Pick<CommandOf<FactOf<'reseated'>['cause']>, 'type' | 'bowler'>

const isBowledOut = (line: Line) => hasBalls(line) && !frontier(line)

/** Whether the balls bowled are still legal under another no-tap count, with no frame opened again. */
const canRescore = (line: Line, format: Format): boolean =>
  line.frames.every((balls, index) => {
    const reopens = nextRack(balls, index + 1, format) && !nextRack(balls, index + 1, line.format)
    return balls.length === 0 || (readFrame(balls, index + 1, format).ok && !reopens)
  })

/** A game keeps its given frames, and keeps its no-tap count where a new one would spoil what was bowled. */
function formatFor(line: Line, seat: Seat, missed: readonly number[] = line.format.missed ?? []): Format {
  const style = line.format.given ? '3-6-9' : 'standard'
  const kept = formatOf({ ...seat, noTap: line.format.noTap }, style, missed)
  const changed = formatOf(seat, style, missed)
  return !isBowledOut(line) && canRescore({ ...line, format: kept }, changed) ? changed : kept
}

function reseat(
  party: Party,
  { type, bowler }: Reseating,
  change: (seat: Seat) => Seat,
  formatOfLine: (line: Line, seat: Seat) => Format | undefined,
): Decision<Fact> {
  const found = findSeat(party, bowler)
  if (!found.ok) return found
  const seat = change(found.value)
  const line = lineOf(party.current, bowler)
  const format = line && formatOfLine(line, seat)
  return ok({ type: 'reseated', cause: type, bowler, seat, ...(format && { format }) })
}

export function skip(party: Party, command: CommandOf<'skip'>): Decision<Fact> {
  const change = (seat: Seat) => ({ ...seat, skipped: command.skipped })
  return reseat(party, command, change, (line) => line.format)
}

export function setBowler(party: Party, command: CommandOf<'setBowler'>): Decision<Fact> {
  const change = ({ noTap: before, ...seat }: Seat): Seat => {
    const { handicap = seat.handicap, noTap = before, bumpers, league } = command
    return {
      ...seat,
      handicap,
      ...(noTap && { noTap }),
      ...(bumpers !== undefined && { bumpers }),
      ...(league && { league }),
    }
  }
  return reseat(party, command, change, (line, seat) => formatFor(line, markedAs(line, seat)))
}

/** Once everyone has finished, a change of people is meant for the next game. */
const isBetweenGames = (party: Party) => party.current.lines.some(hasBalls) && !whoIsUp(party.current)

function missedFrames(party: Party, line: Line, as: CommandOf<'attend'>['as']): number[] {
  const missed = line.format.missed ?? []
  if (as === 'present') return []
  if (as === 'late') return framesGone(party).filter((frame) => !line.frames[frame - 1]?.length)
  return FRAME_NUMBERS.filter((frame) => missed.includes(frame) || frame >= (frontier(line)?.frame ?? 11))
}

export function attend(party: Party, command: CommandOf<'attend'>): Decision<Fact> {
  const { as } = command
  if (as !== 'vacant' && party.seats.some(({ id, league }) => id === command.bowler && league?.unfilled)) {
    return refuse('NOT_POSSIBLE', 'Nobody holds this place. Bring in a substitute to fill it.')
  }
  const own = lineOf(party.current, command.bowler)
  if (as === 'vacant' && own && !isBowledOut(own) && missedFrames(party, own, as).length < 10) {
    return refuse('NOT_POSSIBLE', `${own.seat.name} has bowled in this game, so is absent for the rest of it.`)
  }
  const isAway = as === 'absent' || as === 'vacant'
  const change = ({ away: _away, skipped: _skipped, ...seat }: Seat): Seat => (isAway ? { ...seat, away: as } : seat)
  return reseat(party, command, change, (line, seat) => {
    const isSettled = isAway ? isBowledOut(line) : isBetweenGames(party) && !hasBalls(line) && line.seat.away
    if (isSettled) return undefined
    const others = { ...party.current, lines: party.current.lines.filter((other) => other !== line) }
    return formatFor(line, seat, missedFrames({ ...party, current: others }, line, as))
  })
}

const isBowling = (bowler: number) => (seat: Seat) => seat.id === bowler && !seat.away

/** A place keeps counting for the team whoever takes it, and a pacer's never does. A newcomer has no average yet. */
function inPlaceOf({ league }: Seat, { league: own, ...seat }: Seat): Seat {
  if (!league) return seat
  if (own) return { ...seat, league: own }
  const { vacancy } = league
  return { ...seat, handicap: vacancy.handicap, league: { absentScore: vacancy.score, vacancy } }
}

/** The substitute takes the same place in the line-up, and the rest of a game that is under way. */
export function substitute(party: Party, command: CommandOf<'substitute'>, around: Surroundings): Decision<Fact> {
  const { id, name } = entrantOf(command.by)
  const benched = party.bench.find((seat) => (id ? seat.id === id : seat.name.toLowerCase() === name?.toLowerCase()))
  const by = benched ? ok(benched) : seatFor(command.by, around)
  if (!by.ok) return by
  const { away: _away, skipped: _skipped, ...fresh } = by.value
  if (findSeat(party, fresh.id).ok || lineOf(party.current, fresh.id)) {
    return refuse('NOT_POSSIBLE', `${fresh.name} is already in this game.`)
  }
  const elsewhere = party.match && matchParties(around).find(({ seats }) => seats.some(isBowling(fresh.id)))
  if (elsewhere) return refuse('NOT_POSSIBLE', `${fresh.name} is bowling on lane ${elsewhere.lane}.`)
  const change = (seat: Seat) => inPlaceOf(seat, fresh)
  return reseat(party, command, change, (line, seat) => {
    if (isBowledOut(line) || (isBetweenGames(party) && line.seat.away)) return undefined
    return formatFor(line, seat, line.seat.away ? [] : undefined)
  })
}
