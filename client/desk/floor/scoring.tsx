import { useState } from 'react'
import { upName } from '../../../shared/lane/aim.ts'
import { isOver } from '../../../shared/lane/game.ts'
import { isLastGame } from '../../../shared/lane/roll.ts'
import type { Lane, Party } from '../../../shared/lane/state.ts'
import type { BallEntry } from '../../../shared/scoring/ball.ts'
import { SheetEditor } from '../../editors/sheet-editor.tsx'
import { useBounceGuard } from '../../pad/bounce.ts'
import { Pad } from '../../pad/pad.tsx'
import { undoOf } from '../../pad/undo.ts'
import { useAim } from '../../pad/use-aim.ts'
import { Alert } from '../../ui/alert.tsx'
import { Check } from '../../ui/field.tsx'
import { useSend } from './use-command.ts'
import { useScoring } from './use-scoring.ts'

/** A lane's score sheet, with a pad for whoever is up. A click on a name takes that bowler's ball out of turn. */
export function Scoring({ lane, party: saved }: { lane: Lane; party: Party }) {
  const { party, waiting, enter, error } = useScoring(lane, saved)
  const send = useSend(saved)
  const guardBounce = useBounceGuard()
  const [byPins, setByPins] = useState(false)
  const { target, aimAt } = useAim(party)
  const game = party.current.number
  const undo = undoOf(party)
  const hasEnded = isOver(party.current)
  const isLast = isLastGame(party)
  const idle = party.practice ? 'Practice' : hasEnded ? `Game ${game} is over` : 'Nobody is up'

  function roll(entry: BallEntry): void {
    if (!target) return
    const { bowler, frame, ball } = target
    enter({ type: 'roll', ...entry, at: { game, bowler, frame, ball } })
    aimAt()
  }

  return (
    <div className="desk-scoring">
      <SheetEditor party={party} send={send} up={target} waiting={waiting} onName={(bowler) => aimAt({ bowler })} />
      <div className="stack tight" onClickCapture={guardBounce}>
        <p className="desk-turn" role="status">
          <bdi className="truncate">{target ? upName(party, target) : idle}</bdi>
          {target && ` frame ${target.frame}, ball ${target.ball}`}
        </p>
        <Pad rack={target?.rack ?? null} byPins={byPins} ball={JSON.stringify([game, target])} onBall={roll} />
        <div className="row spread">
          <Check label="Tap the pins" checked={byPins} onChange={() => setByPins(!byPins)} />
          {target?.isOutOfTurn && (
            <button type="button" className="link" onClick={() => aimAt()}>
              Out of turn: cancel
            </button>
          )}
        </div>
        <button
          type="button"
          className="button small"
          disabled={!undo}
          onClick={() => enter({ type: 'undo', of: undo?.of })}
        >
          <span className="truncate">Undo {undo?.words}</span>
        </button>
        {party.practice && (
          <button type="button" className="button primary" onClick={() => enter({ type: 'practice', on: false })}>
            Start scoring
          </button>
        )}
        {hasEnded && !isLast && (
          <button type="button" className="button primary" onClick={() => enter({ type: 'nextGame', after: game })}>
            Start game {game + 1}
          </button>
        )}
        <Alert tone="info">{hasEnded && isLast && 'That was the last game booked. Extend, or close the lane.'}</Alert>
        <Alert>{error}</Alert>
      </div>
    </div>
  )
}
