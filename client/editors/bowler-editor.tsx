import { useState } from 'react'
import type { Intent } from '../../shared/lane/commands.ts'
import { MAX_NAME_LENGTH } from '../../shared/lane/limits.ts'
import type { Seat } from '../../shared/lane/terms.ts'
import { Alert } from '../ui/alert.tsx'
import { Check, Field, SelectField } from '../ui/field.tsx'
import { Form } from '../ui/form.tsx'
import { useAction } from '../ui/use-action.ts'
import { Attendance } from './attendance.tsx'
import { PaperGame } from './paper-game.tsx'
import { HANDICAP_INPUT, noTapSelect } from './seat-inputs.tsx'
import type { EditorProps } from './send.ts'

export interface SeatProps extends EditorProps {
  seat: Seat
  onDone(): void
}

function BowlerForm({ party, seat, send, onDone }: SeatProps) {
  const [name, setName] = useState(seat.name)
  const [handicap, setHandicap] = useState(String(seat.handicap))
  const [noTap, setNoTap] = useState(seat.noTap)
  const [bumpers, setBumpers] = useState(Boolean(seat.bumpers))
  const bowler = seat.id
  async function save() {
    if (name.trim() !== seat.name) await send({ type: 'rename', bowler, name })
    if (Number(handicap) !== seat.handicap || noTap !== seat.noTap || bumpers !== Boolean(seat.bumpers)) {
      await send({ type: 'setBowler', bowler, handicap: Number(handicap), noTap: noTap ?? null, bumpers })
    }
    onDone()
  }
  const back = (
    <button type="button" className="button quiet" onClick={onDone}>
      Back
    </button>
  )
  return (
    <Form action="Save" beside={back} onSubmit={save}>
      <Field
        label="Name"
        value={name}
        required
        pattern=".*\S.*"
        maxLength={MAX_NAME_LENGTH}
        onChange={(event) => setName(event.target.value)}
      />
      {/* A league works out its own handicaps, and has no place for no-tap or bumpers. */}
      {!party.match && (
        <div className="row bottom">
          <Field
            className="grow"
            label="Handicap"
            {...HANDICAP_INPUT}
            value={handicap}
            onChange={(event) => setHandicap(event.target.value)}
          />
          <SelectField className="grow" label="No-tap" {...noTapSelect(noTap, setNoTap)} />
          <Check label="Bumpers" checked={bumpers} onChange={() => setBumpers(!bumpers)} />
        </div>
      )}
    </Form>
  )
}

export function BowlerEditor(props: SeatProps) {
  const { party, seat, send, onDone } = props
  const { run, error } = useAction()
  const act = (intent: Intent) => run(() => send(intent).then(onDone))
  const hasPlace = party.match !== null && seat.league !== undefined
  return (
    <div className="stack">
      <BowlerForm {...props} />
      <hr />
      {hasPlace && <Attendance {...props} />}
      <div className="row">
        {!seat.away && (
          <button
            type="button"
            className="button grow"
            onClick={() => act({ type: 'skip', bowler: seat.id, skipped: !seat.skipped })}
          >
            {seat.skipped ? 'Back in the game' : 'Skip for now'}
          </button>
        )}
        {!hasPlace && (
          <button type="button" className="button danger grow" onClick={() => act({ type: 'remove', bowler: seat.id })}>
            Remove
          </button>
        )}
      </div>
      <Alert>{error}</Alert>
      <PaperGame party={party} send={send} bowler={seat.id} onDone={onDone} />
    </div>
  )
}
