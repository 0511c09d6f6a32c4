import { ok } from '../result.ts'
import { type BallEntry, readFrame } from '../scoring/ball.ts'
import { FRAME_NUMBERS } from '../scoring/format.ts'
import { nextRack } from '../scoring/rack.ts'
import type { CommandOf } from './commands.ts'
import type { Fact, Rewrite } from './events.ts'
import { findLine } from './game.ts'
import { ballsIn, frontier, rackIn } from './line.ts'
import { type Decision, refuse } from './refusal.ts'
import type { Line, Party } from './state.ts'

const takesBalls = (line: Line, frame: number) => nextRack([], frame, line.format) !== null

const isOpen = (line: Line, frame: number) => rackIn(line, frame) !== null

/** A frame with other balls. Unless the bowler keeps the turn, a frame that was over and is no longer becomes a hole. */
function rewrite(line: Line, frame: number, entries: readonly BallEntry[], keepsTurn: boolean): Decision<Rewrite> {
  const { id, name } = line.seat
  if (!takesBalls(line, frame)) return refuse('NOT_POSSIBLE', `${name} does not bowl frame ${frame}.`)
  if (frame > (frontier(line)?.frame ?? 10)) return refuse('OUT_OF_TURN', `${name} has not got to frame ${frame}.`)
  const balls = readFrame(entries, frame, line.format)
  if (!balls.ok) return balls
  const passed = !keepsTurn && !isOpen(line, frame)
  return ok({ bowler: id, frame, balls: balls.value, reached: Math.max(line.reached, passed ? frame + 1 : frame) })
}

export function correct(party: Party, command: CommandOf<'correct'>): Decision<Fact> {
  const found = findLine(party, command.game, command.bowler)
  if (!found.ok) return found
  const [game, line] = found.value
  const change = rewrite(line, command.frame, command.balls, game === party.current && game.last === command.bowler)
  if (!change.ok) return change
  return ok({ type: 'corrected', cause: 'correct', game: game.number, changes: [change.value], last: game.last })
}

export function enter(party: Party, command: CommandOf<'enter'>): Decision<Fact> {
  const found = findLine(party, command.game, command.bowler)
  if (!found.ok) return found
  const [game, line] = found.value
  const reached = Math.max(1, command.frames.findLastIndex((balls) => balls.length > 0) + 1)
  const changes: Rewrite[] = []
  for (const frame of FRAME_NUMBERS.filter((frame) => takesBalls(line, frame))) {
    const balls = readFrame(command.frames[frame - 1] ?? [], frame, line.format)
    if (!balls.ok) return refuse(balls.error.code, `Frame ${frame}: ${balls.error.message}`)
    changes.push({ bowler: command.bowler, frame, balls: balls.value, reached })
  }
  if (changes.length === 0) return refuse('NOT_POSSIBLE', `${line.seat.name} does not bowl this game.`)
  return ok({ type: 'corrected', cause: 'enter', game: game.number, changes, last: game.last })
}

export function reassign(party: Party, command: CommandOf<'reassign'>): Decision<Fact> {
  const source = findLine(party, command.game, command.bowler)
  if (!source.ok) return source
  const target = findLine(party, command.game, command.to)
  if (!target.ok) return target
  const [[game, from], [, to]] = [source.value, target.value]
  const { frame, swap } = command
  const kept = ballsIn(from, frame).slice(0, swap ? 0 : (command.ball ?? 1) - 1)
  const moved = ballsIn(from, frame).slice(kept.length)
  if (from === to || moved.length === 0)
    return refuse('NOT_POSSIBLE', 'There is no such ball to give to another bowler.')
  const next = frontier(to)?.frame ?? 10
  const toFrame = swap || (frame <= next && isOpen(to, frame)) ? frame : next
  const taken = rewrite(from, frame, swap ? ballsIn(to, frame) : kept, true)
  if (!taken.ok) return taken
  const given = rewrite(to, toFrame, swap ? moved : [...ballsIn(to, toFrame), ...moved], true)
  if (!given.ok) return refuse(given.error.code, `${to.seat.name}: ${given.error.message}`)
  const last = game.last === command.bowler ? command.to : game.last
  return ok({ type: 'corrected', cause: 'reassign', game: game.number, changes: [taken.value, given.value], last })
}
