import { useState } from 'react'
import { isBegun, lineOf, whoIsUp } from '../../../shared/lane/game.ts'
import { frontier } from '../../../shared/lane/line.ts'
import type { Lane, Party } from '../../../shared/lane/state.ts'
import { undoable } from '../../../shared/lane/undo.ts'
import { SheetEditor } from '../../editors/sheet-editor.tsx'
import { useBounceGuard } from '../../pad/bounce.ts'
import { Pad } from '../../pad/pad.tsx'
import { Alert } from '../../ui/alert.tsx'
import { Check } from '../../ui/field.tsx'
import { useSend } from './use-command.ts'
import { useScoring } from './use-scoring.ts'

/** A lane's score sheet, with a pad for whoever is up. */
export function Scoring({ lane, party: saved }: { lane: Lane; party: Party }) {
  const { party, waiting, enter, error } = useScoring(lane, saved)
  const send = useSend(saved)
  const guardBounce = useBounceGuard()
  const [byPins, setByPins] = useState(false)
  const game = party.current
  const up = party.practice ? null : whoIsUp(game)
  const line = up && lineOf(game, up.bowler)
  const last = undoable(party)?.step
  const idle = party.practice ? 'Practice' : isBegun(game) ? `Game ${game.number} is over` : 'Nobody is up'
  return (
    <div className="desk-scoring">
      <SheetEditor party={party} send={send} waiting={waiting} />
      <div className="stack tight" onClickCapture={guardBounce}>
        <p className="desk-turn" role="status">
          <bdi className="truncate">{line ? line.seat.name : idle}</bdi>
          {up && ` frame ${up.frame}, ball ${up.ball}`}
        </p>
        <Pad
          rack={(line && frontier(line)?.rack) ?? null}
          byPins={byPins}
          ball={JSON.stringify([game.number, up])}
          onBall={(entry) => up && enter({ type: 'roll', ...entry, at: { ...up, game: game.number } })}
        />
        <div className="row spread">
          <Check label="Tap the pins" checked={byPins} onChange={() => setByPins(!byPins)} />
          <button
            type="button"
            className="button small"
            disabled={!last}
            onClick={() => enter({ type: 'undo', of: last?.id })}
          >
            Undo
          </button>
        </div>
        {party.practice && (
          <button type="button" className="button primary" onClick={() => enter({ type: 'practice', on: false })}>
            Start scoring
          </button>
        )}
        {!up && isBegun(game) && (
          <button
            type="button"
            className="button primary"
            onClick={() => enter({ type: 'nextGame', after: game.number })}
          >
            Start game {game.number + 1}
          </button>
        )}
        <Alert>{error}</Alert>
      </div>
    </div>
  )
}
