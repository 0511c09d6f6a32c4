import { useState } from 'react'
import { isOutOfOrder } from '../../../shared/floor/holds.ts'
import type { LaneStatus } from '../../../shared/floor/schemas.ts'
import { pairMate } from '../../../shared/lane/rotation.ts'
import type { EditorProps } from '../../editors/send.ts'
import { SelectField } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'
import { useFloor } from './context.ts'
import { choiceOf, HoldWarning, isEmpty, LaneChoice } from './lane-fields.tsx'

export function MoveForm({ party, send, onDone }: EditorProps & { onDone(): void }) {
  const floor = useFloor()
  const [bowler, setBowler] = useState(0)
  const [wanted, setWanted] = useState<number>()
  const empty = floor.lanes.filter(isEmpty)
  function takes(entry: LaneStatus): boolean {
    if (bowler) return entry.lane !== party.lane && entry.status !== 'paired' && !isOutOfOrder(floor, entry.lane)
    return isEmpty(entry) && (!party.match || empty.some(({ lane }) => lane === pairMate(entry.lane)))
  }
  const choices = floor.lanes.filter(takes)
  const to = choiceOf(choices, wanted)
  const movable = party.seats.length > 1 ? party.seats.filter(({ league }) => !league) : []

  async function move() {
    if (!to) return
    await send(bowler ? { type: 'moveBowler', bowler, to } : { type: 'move', to })
    onDone()
  }

  return (
    <Form action={to ? `Move to lane ${to}` : 'Move'} disabled={!to} onSubmit={move}>
      <SelectField label="Who" value={bowler} onChange={(event) => setBowler(Number(event.target.value))}>
        <option value={0}>{party.match ? 'Both teams of the match' : 'The whole party'}</option>
        {movable.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <LaneChoice label="To" choices={choices} lane={to} onLane={setWanted} />
      <p className="muted">
        {bowler
          ? 'Their frames of this game go with them. On a lane in play they join that party.'
          : 'The scores go with them, and so do the phones that keep score or follow.'}
      </p>
      <HoldWarning lanes={to ? [to] : []} until={(floor.lanes[party.lane - 1]?.freeAt ?? floor.now) + 1} />
    </Form>
  )
}
