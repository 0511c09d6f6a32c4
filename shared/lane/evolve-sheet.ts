import { copyLine } from './copies.ts'
import type { FactOf, LaneEvent, Rewrite } from './events.ts'
import { gameOf, lineOf, newGame, withGame, withLine } from './game.ts'
import { UNDO_GAMES, UNDO_STEPS } from './limits.ts'
import { ballsIn, frameOf, rewritten } from './line.ts'
import type { Game, Line, Party, Step } from './state.ts'

function mustFind(party: Party, number: number, bowler: number): [Game, Line] {
  const game = gameOf(party, number)
  const line = game && lineOf(game, bowler)
  if (!game || !line)
    throw new Error(`The log of party ${party.id} names bowler ${bowler} in game ${number}, who is not in it.`)
  return [game, line]
}

/** A spread would leave room for 16 more items, in every frame that the server holds. */
const plus = <Item>(list: readonly Item[], item: Item): Item[] => list.toSpliced(list.length, 0, item)

const stepsWith = ({ steps }: Game, step: Step): Step[] =>
  plus(steps.length < UNDO_STEPS ? steps : steps.slice(1), step)

/** Undo finds a step in the game that was current, even if it changed an earlier one. */
const withStep = (party: Party, step: Step): Party =>
  withGame(party, { ...party.current, steps: stepsWith(party.current, step) })

function withChanges(party: Party, fact: { game: number; changes: Rewrite[]; last: number | null }): Party {
  return fact.changes.reduce((changed, change) => {
    const [game] = mustFind(changed, fact.game, change.bowler)
    return withGame(changed, { ...withLine(game, change.bowler, (line) => rewritten(line, change)), last: fact.last })
  }, party)
}

export function rolled(party: Party, fact: FactOf<'rolled'>, event: LaneEvent): Party {
  const { bowler, frame } = fact
  const [game, line] = mustFind(party, fact.game, bowler)
  const fillsHole = frame < line.reached
  const next = copyLine(line)
  next.frames = line.frames.with(frame - 1, plus(ballsIn(line, frame), fact.ball))
  next.reached = Math.max(line.reached, frame)
  if (!fillsHole && event.lane !== null) {
    next.time = event.time
    next.lane = event.lane
  }
  const changed = withLine(game, bowler, () => next)
  if (!fillsHole) changed.last = bowler
  const before = [frameOf(line, frame)]
  const step: Step = { id: event.command, cause: 'roll', game: fact.game, before, last: game.last }
  if (game !== party.current) return withStep(withGame(party, changed), step)
  changed.steps = stepsWith(game, step)
  return withGame(party, changed)
}

export function corrected(party: Party, fact: FactOf<'corrected'>, event: LaneEvent): Party {
  const before = fact.changes.map(({ bowler, frame }) => frameOf(mustFind(party, fact.game, bowler)[1], frame))
  const last = gameOf(party, fact.game)?.last ?? null
  return withStep(withChanges(party, fact), { id: event.command, cause: fact.cause, game: fact.game, before, last })
}

export function undone(party: Party, fact: FactOf<'undone'>): Party {
  const current = (fact.back && party.earlier.at(-1)) || party.current
  const earlier = fact.back ? party.earlier.slice(0, -1) : party.earlier
  const steps = current.steps.slice(
    0,
    Math.max(
      0,
      current.steps.findLastIndex(({ id }) => id === fact.of),
    ),
  )
  return withChanges({ ...party, earlier, current: { ...current, steps } }, fact)
}

export function gameStarted(party: Party, fact: FactOf<'gameStarted'>, event: LaneEvent): Party {
  const earlier = [...party.earlier, party.current]
  const outOfReach = earlier[earlier.length - 1 - UNDO_GAMES]
  if (outOfReach) earlier[outOfReach.number - 1] = { ...outOfReach, steps: [] }
  return { ...party, earlier, current: newGame(party, fact.game, event.time) }
}
