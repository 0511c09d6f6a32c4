import { useState } from 'react'
import { gameOf } from '../../shared/lane/game.ts'
import { Alert } from '../ui/alert.tsx'
import { SelectField } from '../ui/field.tsx'
import { useAction } from '../ui/use-action.ts'
import type { EditorProps } from './send.ts'

interface Props extends EditorProps {
  game: number
  bowler: number
  frame: number
  /** How many balls the frame holds. */
  balls: number
  onClose(): void
}

export function WrongBowler({ party, send, game, bowler, frame, balls, onClose }: Props) {
  const others = gameOf(party, game)?.lines.filter(({ seat, left }) => seat.id !== bowler && !left) ?? []
  const [chosen, setChosen] = useState<number>()
  const { run, busy, error } = useAction()
  const to = chosen ?? others[0]?.seat.id
  if (to === undefined) return null
  const action = (label: string, how: { ball?: number; swap?: boolean }) => (
    <button
      type="button"
      className="button"
      disabled={busy}
      onClick={() => run(() => send({ type: 'reassign', game, bowler, frame, to, ...how }).then(onClose))}
    >
      {label}
    </button>
  )
  return (
    <details>
      <summary>Wrong bowler?</summary>
      <div className="stack unfolded">
        <SelectField label="It was bowled by" value={to} onChange={(event) => setChosen(Number(event.target.value))}>
          {others.map(({ seat }) => (
            <option key={seat.id} value={seat.id}>
              {seat.name}
            </option>
          ))}
        </SelectField>
        <div className="row">
          {action(balls === 1 ? 'Move the ball' : 'Move the frame', {})}
          {balls > 1 && action('Move the last ball', { ball: balls })}
          {action('Swap their frames', { swap: true })}
        </div>
        <Alert>{error}</Alert>
      </div>
    </details>
  )
}
