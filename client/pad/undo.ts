import { nameIn } from '../../shared/lane/aim.ts'
import { findLine } from '../../shared/lane/game.ts'
import { scoreOf } from '../../shared/lane/line.ts'
import type { Party } from '../../shared/lane/state.ts'
import { undoable } from '../../shared/lane/undo.ts'
import { spokenMarks } from '../ui/spoken.ts'

/** What undo would take back, and the words for it. */
export function undoOf(party: Party): { of: string; words: string } | null {
  const step = undoable(party)?.step
  const change = step?.before[0]
  const found = change && findLine(party, step.game, change.bowler)
  if (!step || !change || !found?.ok) return null
  const frame = scoreOf(found.value[1]).frames[change.frame - 1]
  const what = {
    roll: frame && spokenMarks(frame)[change.balls.length],
    correct: 'correction',
    enter: 'typed game',
    reassign: 'moved ball',
  }[step.cause]
  const frameWords = step.cause === 'enter' ? '' : ` in frame ${change.frame}`
  const gameWords = step.game === party.current.number ? '' : ` of game ${step.game}`
  return { of: step.id, words: `${what}${frameWords}${gameWords}, ${nameIn(party, change.bowler)}` }
}
