import { fail, ok } from '../result.ts'
import { readBall } from '../scoring/ball.ts'
import type { CommandOf } from './commands.ts'
import type { Fact, FactOf } from './events.ts'
import { findLine, isBegun, whoIsUp } from './game.ts'
import { ballsIn, frontier, rackIn } from './line.ts'
import { type Decision, refuse } from './refusal.ts'
import { matchLane } from './rotation.ts'
import type { Party } from './state.ts'
import type { Place } from './terms.ts'

export function roll(party: Party, command: CommandOf<'roll'>): Decision<Fact> {
  if (party.practice) return refuse('PRACTICE', 'This lane is in practice. Start scoring first.')
  const at: Place | null = command.at ?? whoIsUp(party.current)
  if (!at) return refuse('GAME_OVER', `Game ${party.current.number} is over. Start the next game first.`)
  const found = findLine(party, at.game, at.bowler)
  if (!found.ok) return found
  const [game, line] = found.value
  const balls = ballsIn(line, at.frame)
  const there = balls[at.ball - 1]
  if (there) {
    const message = `Ball ${at.ball} of ${line.seat.name}'s frame ${at.frame} is already entered, as ${there.foul ? 'a foul' : there.pins}.`
    return fail({ code: 'ALREADY_ENTERED', message, ball: there })
  }
  const rack = rackIn(line, at.frame)
  if (!rack) return refuse('OUT_OF_TURN', `${line.seat.name}'s frame ${at.frame} takes no ball ${at.ball}.`)
  if (at.ball > balls.length + 1 || at.frame > (frontier(line)?.frame ?? 10)) {
    return refuse('OUT_OF_TURN', `${line.seat.name} has not got to ball ${at.ball} of frame ${at.frame}.`)
  }
  const ball = readBall(rack, command)
  if (!ball.ok) return ball
  const fact: FactOf<'rolled'> = {
    type: 'rolled',
    game: game.number,
    bowler: at.bowler,
    frame: at.frame,
    ball: ball.value,
  }
  const on = party.match ? matchLane(party.lane, game.number, at.frame) : party.lane
  return ok(on === party.lane ? fact : { ...fact, on })
}

export const isLastGame = ({ current, limit }: Party): boolean =>
  current.number >= (limit.games ?? Number.POSITIVE_INFINITY)

/** A game that is not over is abandoned. Time never refuses a game; only a limit in games does. */
export function nextGame(party: Party, { after }: CommandOf<'nextGame'>): Decision<Fact> {
  const { number } = party.current
  if (after !== undefined && after !== number) return refuse('STALE', `The lane is in game ${number}, not ${after}.`)
  if (!isBegun(party.current) && whoIsUp(party.current)) {
    return refuse('NOT_POSSIBLE', `Game ${number} has no ball yet, so there is no need for another.`)
  }
  if (isLastGame(party)) {
    return refuse('GAME_LIMIT', `Game ${number} was the last one booked. The desk can add more.`)
  }
  return ok({ type: 'gameStarted', game: number + 1 })
}

export function practice(party: Party, { on }: CommandOf<'practice'>): Decision<Fact> {
  if (on && isBegun(party.current)) return refuse('NOT_POSSIBLE', 'Practice comes before the first ball.')
  return ok({ type: 'practiced', on })
}
