import { useState } from 'react'
import { markInOrder, markOutOfOrder } from '../../../shared/api/floor.ts'
import { MAX_TEXT_LENGTH } from '../../../shared/floor/limits.ts'
import { overheadPage } from '../../../shared/lane/pages.ts'
import { pairMate } from '../../../shared/lane/rotation.ts'
import type { Party } from '../../../shared/lane/state.ts'
import { call } from '../../live/call.ts'
import { useLaneState } from '../../live/hooks.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Field } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'
import { Loading } from '../../ui/loaded.tsx'
import { LaneScreens } from '../screens/lane-screens.tsx'
import { Calls } from './calls.tsx'
import { useFloor } from './context.ts'
import { MessageDialog } from './message-dialog.tsx'
import { OpenForm } from './open-form.tsx'
import { PartyPanel } from './party-panel.tsx'

function OutageDialog({ lane, onClose }: { lane: number; onClose(): void }) {
  const [reason, setReason] = useState('')
  return (
    <Dialog title={`Lane ${lane} is out of order`} onClose={onClose}>
      <Form action="Mark out of order" onSubmit={() => call(markOutOfOrder, { lane, reason }).then(onClose)}>
        <Field
          label="What is wrong"
          hint="No party can come onto the lane. One that is on it keeps its game, and can be moved."
          placeholder="Optional"
          maxLength={MAX_TEXT_LENGTH}
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
      </Form>
    </Dialog>
  )
}

function Outage({ lane, reason }: { lane: number; reason: string }) {
  const repair = useWrite(markInOrder)
  return (
    <div className="alert warn row">
      <span className="grow">{repair.error?.message ?? `Out of order${reason && `: ${reason}`}`}</span>
      <button type="button" className="button small" onClick={() => repair.mutate({ lane })}>
        Back in service
      </button>
    </div>
  )
}

interface Props {
  lane: number
  onClosed(party: Party): void
  onClose(): void
}

/** All that the desk does with one lane: the form that opens it, or the party that is on it. */
export function LaneDialog({ lane: number, onClosed, onClose }: Props) {
  const { lanes, outages, calls } = useFloor()
  const { lane, problem } = useLaneState(number)
  const [task, setTask] = useState<'message' | 'outage'>()
  const back = () => setTask(undefined)
  const outage = outages.find((entry) => entry.lane === number)
  // The form is there at once, so that the first keys typed are not lost while the lane's state is on its way.
  const isFree = lanes[number - 1]?.freeAt === null
  const isPaired = lanes[number - 1]?.status === 'paired'
  const party = isFree ? null : lane?.party
  return (
    <Dialog title={party?.title ? `Lane ${number}: ${party.title}` : `Lane ${number}`} wide onClose={onClose}>
      <Alert>{problem?.message}</Alert>
      <Calls calls={calls.filter((entry) => entry.lane === number)} />
      {outage && <Outage {...outage} />}
      {isFree && !outage && <OpenForm lane={number} onOpened={onClose} />}
      {lane && party && <PartyPanel key={party.id} lane={lane} party={party} onMoved={onClose} onClosed={onClosed} />}
      {isPaired && <p>The league team on lane {pairMate(number)} bowls on this lane too.</p>}
      {!isFree && !isPaired && !party && <Loading />}
      <hr />
      <div className="row tight">
        <button type="button" className="button small" onClick={() => setTask('message')}>
          Message
        </button>
        {!outage && (
          <button type="button" className="button small" onClick={() => setTask('outage')}>
            Out of order
          </button>
        )}
        <a className="button small quiet" href={overheadPage([number])} target="_blank" rel="noreferrer">
          See the overhead
        </a>
      </div>
      <LaneScreens lane={number} />
      {task === 'message' && <MessageDialog lane={number} onClose={back} />}
      {task === 'outage' && <OutageDialog lane={number} onClose={back} />}
    </Dialog>
  )
}
