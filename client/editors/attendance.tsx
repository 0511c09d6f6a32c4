import { type FormEvent, useState } from 'react'
import type { CommandOf, Intent } from '../../shared/lane/commands.ts'
import { MAX_NAME_LENGTH } from '../../shared/lane/limits.ts'
import { Alert } from '../ui/alert.tsx'
import { Field, SelectField } from '../ui/field.tsx'
import { useAction } from '../ui/use-action.ts'
import type { SeatProps } from './bowler-editor.tsx'

const MARKS: [as: CommandOf<'attend'>['as'], label: string, meaning: string][] = [
  ['present', 'Present', 'Bowls every frame, catching up if need be'],
  ['late', 'Late', 'Joins at the current frame; missed frames get the absent score'],
  ['absent', 'Absent', 'The absent score for the frames not bowled'],
  ['vacant', 'Vacant', 'Nobody holds this place; the vacancy score'],
]

/** The league marks for one place in a team. */
export function Attendance({ party, seat, send, onDone }: SeatProps) {
  const [benched, setBenched] = useState(party.bench[0]?.id ?? 0)
  const [name, setName] = useState('')
  const { run, busy, error } = useAction()
  const act = (intent: Intent) => run(() => send(intent).then(onDone))
  const substitute = (event: FormEvent) => {
    event.preventDefault()
    act({ type: 'substitute', bowler: seat.id, by: benched ? { id: benched } : { name, onFile: true } })
  }
  return (
    <div className="stack">
      <div className="attendance">
        {(seat.league?.unfilled ? [] : MARKS).map(([as, label, meaning]) => (
          <button
            key={as}
            type="button"
            className="button"
            aria-pressed={seat.away && seat.away === as}
            disabled={busy}
            onClick={() => act({ type: 'attend', bowler: seat.id, as })}
          >
            {label} <small>{meaning}</small>
          </button>
        ))}
      </div>
      <form className="row bottom" onSubmit={substitute}>
        {party.bench.length > 0 && (
          <SelectField
            className="grow"
            label="Substitute"
            value={benched}
            onChange={(event) => setBenched(Number(event.target.value))}
          >
            {party.bench.map(({ id, name: sub }) => (
              <option key={id} value={id}>
                {sub}
              </option>
            ))}
            <option value={0}>Someone new</option>
          </SelectField>
        )}
        {!benched && (
          <Field
            className="grow"
            label="Substitute's name"
            value={name}
            required
            maxLength={MAX_NAME_LENGTH}
            onChange={(event) => setName(event.target.value)}
          />
        )}
        <button type="submit" className="button" disabled={busy}>
          Bring in
        </button>
      </form>
      <Alert>{error}</Alert>
    </div>
  )
}
