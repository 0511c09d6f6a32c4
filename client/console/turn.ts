import { findLine, lineOf, whoIsUp } from '../../shared/lane/game.ts'
import { ballsIn, frontier, holes, scoreOf } from '../../shared/lane/line.ts'
import type { Party } from '../../shared/lane/state.ts'
import type { Turn } from '../../shared/lane/terms.ts'
import { undoable } from '../../shared/lane/undo.ts'
import { nextRack, type Rack } from '../../shared/scoring/rack.ts'
import { spokenMarks } from '../ui/spoken.ts'
import { nameIn } from './queue/entry.ts'

/** A bowler whom the scorekeeper picked out of turn, and perhaps one of their holes. */
export interface Aim {
  bowler: number
  frame?: number
}

export interface Target extends Turn {
  rack: Rack
  isOutOfTurn: boolean
}

/** Where the pad's next ball goes. */
export function targetOf({ current }: Party, aim?: Aim): Target | null {
  const up = whoIsUp(current)
  const at = (spot: Aim | null | undefined): Target | null => {
    const line = spot && lineOf(current, spot.bowler)
    const frame = line && !line.left && (spot.frame ?? frontier(line)?.frame ?? holes(line)[0])
    const rack = frame && nextRack(ballsIn(line, frame), frame, line.format)
    if (!rack) return null
    const isOutOfTurn = spot.bowler !== up?.bowler || frame !== up.frame
    return { bowler: spot.bowler, frame, ball: ballsIn(line, frame).length + 1, rack, isOutOfTurn }
  }
  return at(aim) ?? at(up)
}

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
