import { type FormEvent, useState } from 'react'
import { lineOf } from '../../shared/lane/game.ts'
import { hasBalls } from '../../shared/lane/line.ts'
import { readGame } from '../../shared/notation/parse.ts'
import { scoreFrames } from '../../shared/scoring/score.ts'
import { Alert } from '../ui/alert.tsx'
import { Scorecard } from '../ui/scorecard.tsx'
import { useAction } from '../ui/use-action.ts'
import { GameField } from './game-field.tsx'
import type { EditorProps } from './send.ts'

/** Types in one line of the current game. Scoring carries on from where the text ends. */
export function PaperGame({ party, send, bowler, onDone }: EditorProps & { bowler: number; onDone?(): void }) {
  const [text, setText] = useState('')
  const { run, busy, error } = useAction()
  const line = lineOf(party.current, bowler)
  if (!line || line.seat.away) return null
  const { balls, fault } = readGame(text, 'auto', line.format)
  const { frames, total } = scoreFrames(balls, line.format)
  async function enter() {
    await send({ type: 'enter', game: party.current.number, bowler, frames: balls })
    setText('')
    onDone?.()
  }
  const submit = (event: FormEvent) => {
    event.preventDefault()
    run(enter)
  }
  return (
    <details>
      <summary>Type in a game begun on paper</summary>
      <form className="stack unfolded paper-game" onSubmit={submit}>
        <GameField label="The game from frame 1" text={text} fault={fault} onText={setText} />
        {(line.format.given || line.format.missed) && (
          <p className="muted small">Write X for each frame that is given or was missed.</p>
        )}
        <Scorecard label="The game as typed" rows={[{ id: bowler, name: line.seat.name, frames, total }]} />
        <Alert>{error}</Alert>
        <button type="submit" className="button primary" disabled={busy || fault !== null || balls.length === 0}>
          {hasBalls(line) ? 'Replace their balls in this game' : 'Enter the game'}
        </button>
      </form>
    </details>
  )
}
