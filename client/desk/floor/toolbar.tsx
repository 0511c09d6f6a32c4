import { useState } from 'react'
import { Dialog } from '../../ui/dialog.tsx'
import { useFloor } from './context.ts'
import { GroupForm } from './group-form.tsx'
import { MessageDialog } from './message-dialog.tsx'
import { ReopenDialog } from './reopen-dialog.tsx'
import { STATUS_WORDS } from './words.ts'

function Tally() {
  const { lanes } = useFloor()
  return (
    <ul className="plain row tally" aria-label="Lanes by state">
      {Object.entries(STATUS_WORDS).map(([status, word]) => {
        const count = lanes.filter((lane) => lane.status === status).length
        return (
          (count > 0 || status === 'free') && (
            <li key={status} className={status}>
              <b>{count}</b> {word.toLowerCase()}
            </li>
          )
        )
      })}
    </ul>
  )
}

export function Toolbar({ onPick }: { onPick(lane: number): void }) {
  const { lanes, messages } = useFloor()
  const [task, setTask] = useState<'group' | 'message' | 'reopen'>()
  const back = () => setTask(undefined)
  return (
    <div className="row floor-bar">
      <h1>Lanes</h1>
      <Tally />
      <form action={(fields) => onPick(Number(fields.get('lane')))}>
        <input
          name="lane"
          type="number"
          aria-label="Go to lane"
          placeholder="Lane no."
          required
          min={1}
          max={lanes.length}
        />
      </form>
      <button type="button" className="button small" onClick={() => setTask('group')}>
        Open a group
      </button>
      <button type="button" className="button small" onClick={() => setTask('reopen')}>
        Reopen
      </button>
      <button type="button" className="button small" onClick={() => setTask('message')}>
        Message {messages.length > 0 && <span className="badge warn">{messages.length} showing</span>}
      </button>
      {task === 'group' && (
        <Dialog title="Open a group" wide onClose={back}>
          <GroupForm onOpened={back} />
        </Dialog>
      )}
      {task === 'message' && <MessageDialog onClose={back} />}
      {task === 'reopen' && <ReopenDialog onClose={back} />}
    </div>
  )
}
