import { ok } from '../result.ts'
import { readFrame } from '../scoring/ball.ts'
import type { CommandOf } from './commands.ts'
import type { Fact } from './events.ts'
import { findLine, isBegun } from './game.ts'
import { type Decision, refuse } from './refusal.ts'
import type { Party, Step } from './state.ts'

/** A step is passed over once its bowler has gone to another lane, or its balls do not fit their new format. */
const stillFits = (party: Party, step: Step): boolean =>
  step.before.every(({ bowler, frame, balls }) => {
    const found = findLine(party, step.game, bowler)
    return found.ok && readFrame(balls, frame, found.value[1].format).ok
  })

/** What undo would take back. `back` says that it belongs to the game before this empty one. */
export function undoable(party: Party): { step: Step; back: boolean } | null {
  const fits = (step: Step) => stillFits(party, step)
  const here = party.current.steps.findLast(fits)
  if (here) return { step: here, back: false }
  const before = isBegun(party.current) ? undefined : party.earlier.at(-1)?.steps.findLast(fits)
  return before ? { step: before, back: true } : null
}

export function undo(party: Party, { of }: CommandOf<'undo'>): Decision<Fact> {
  const found = undoable(party)
  if (of !== undefined && of !== found?.step.id) return refuse('STALE', 'That is no longer the last thing entered.')
  if (!found) return refuse('NOTHING_TO_UNDO', 'There is nothing to undo.')
  const { step, back } = found
  return ok({
    type: 'undone',
    of: step.id,
    ...(back && { back }),
    game: step.game,
    changes: step.before,
    last: step.last,
  })
}
