import './editors.css'
import { useState } from 'react'
import type { Intent } from '../../shared/lane/commands.ts'
import { BAKER_LINE, isBegun, lineOf } from '../../shared/lane/game.ts'
import type { Party } from '../../shared/lane/state.ts'
import type { Seat } from '../../shared/lane/terms.ts'
import { Alert } from '../ui/alert.tsx'
import { Check } from '../ui/field.tsx'
import { useAction } from '../ui/use-action.ts'
import { AddBowler } from './add-bowler.tsx'
import { BowlerEditor } from './bowler-editor.tsx'
import { PaperGame } from './paper-game.tsx'
import type { EditorProps } from './send.ts'
import { StyleField } from './style-field.tsx'

function standingOf(party: Party, seat: Seat): string | undefined {
  if (seat.away || seat.skipped) return seat.away ?? 'skipped'
  return party.current.style === 'baker' || lineOf(party.current, seat.id) ? undefined : 'next game'
}

/** Who bowls, in what order, and how. */
export function LineupEditor({ party, send }: EditorProps) {
  const [editing, setEditing] = useState<number>()
  const { run, error } = useAction()
  const act = (intent: Intent) => run(() => send(intent))
  const edited = party.seats.find(({ id }) => id === editing)
  if (edited) return <BowlerEditor party={party} send={send} seat={edited} onDone={() => setEditing(undefined)} />

  const order = party.seats.map(({ id }) => id)
  const shift = (seat: Seat, from: number, to: number) => (
    <button
      type="button"
      className="button quiet shift"
      aria-label={`Move ${seat.name} ${to < from ? 'up' : 'down'}`}
      disabled={order[to] === undefined}
      onClick={() => act({ type: 'reorder', order: order.toSpliced(from, 1).toSpliced(to, 0, seat.id) })}
    >
      {to < from ? '↑' : '↓'}
    </button>
  )
  const begun = isBegun(party.current)
  return (
    <div className="stack">
      <ol className="plain lineup">
        {party.seats.map((seat, index) => (
          <li key={seat.id}>
            <bdi className="truncate">{seat.name}</bdi>
            {standingOf(party, seat) && <span className="badge warn">{standingOf(party, seat)}</span>}
            <span className="grow" />
            {shift(seat, index, index - 1)}
            {shift(seat, index, index + 1)}
            <button
              type="button"
              className="button"
              aria-label={`Edit ${seat.name}`}
              onClick={() => setEditing(seat.id)}
            >
              Edit
            </button>
          </li>
        ))}
      </ol>
      <Alert>{error}</Alert>
      <AddBowler party={party} send={send} />
      {!party.match && (
        <StyleField
          value={party.style}
          hint={begun ? 'A change applies from the next game.' : undefined}
          onStyle={(style) => act({ type: 'setStyle', style })}
        />
      )}
      {!begun && (
        <Check
          label="Practice first: no balls are scored"
          checked={party.practice}
          onChange={() => act({ type: 'practice', on: !party.practice })}
        />
      )}
      <PaperGame party={party} send={send} bowler={BAKER_LINE} />
    </div>
  )
}
