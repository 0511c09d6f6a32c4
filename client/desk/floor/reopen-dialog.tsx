import { useState } from 'react'
import { listClosed } from '../../../shared/api/floor.ts'
import type { Visit } from '../../../shared/floor/schemas.ts'
import { useRead } from '../../live/queries.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { Empty } from '../../ui/empty.tsx'
import { SelectField } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { useClock } from '../shell/alley.ts'
import { BillFigures } from './bill.tsx'
import { useFloor } from './context.ts'
import { choiceOf, isEmpty, LaneChoice } from './lane-fields.tsx'
import { useCommand } from './use-command.ts'
import { namesInARow } from './words.ts'

function ReopenForm({ visits, onDone }: { visits: Visit[]; onDone(): void }) {
  const command = useCommand()
  const clock = useClock()
  const [party, setParty] = useState<number>()
  const [wanted, setWanted] = useState<number>()
  const { lanes } = useFloor()
  const visit = visits.find((candidate) => candidate.party === party) ?? visits[0]
  if (!visit) return <Empty title="Nothing to reopen">No lane has been closed in the last 24 hours.</Empty>
  const choices = lanes.filter(
    (entry) => isEmpty(entry) || (entry.status === 'paired' && entry.lane === visit.lane && visit.sold === 'league'),
  )
  const lane = choiceOf(choices, wanted ?? visit.lane)
  const reopen = async () => lane && command(lane, { type: 'reopen', closed: visit.party }).then(onDone)
  return (
    <Form action={lane ? `Reopen on lane ${lane}` : 'Reopen'} disabled={!lane} onSubmit={reopen}>
      <SelectField
        label="Party"
        hint="It comes back with all its games, at the ball where it stopped."
        value={visit.party}
        onChange={(event) => setParty(Number(event.target.value))}
      >
        {visits.map(({ party: id, lane: from, closedAt, title, names }) => (
          <option key={id} value={id}>
            Lane {from}, closed {clock.time(closedAt ?? 0)}: {title || namesInARow(names.slice(0, 4))}
          </option>
        ))}
      </SelectField>
      <BillFigures bill={visit} />
      <LaneChoice label="On" choices={choices} lane={lane} onLane={setWanted} />
    </Form>
  )
}

export function ReopenDialog({ onClose }: { onClose(): void }) {
  const { data, error, isFetchedAfterMount } = useRead(listClosed)
  // A list from an earlier look would offer the wrong party first.
  const closed = { data: isFetchedAfterMount ? data : undefined, error }
  return (
    <Dialog title="Reopen a lane" onClose={onClose}>
      <Loaded query={closed}>{(visits) => <ReopenForm visits={visits} onDone={onClose} />}</Loaded>
    </Dialog>
  )
}
