import { useState } from 'react'
import { Link } from 'wouter'
import { plural } from '../../../shared/counts.ts'
import type { Lane, Party } from '../../../shared/lane/state.ts'
import { BowlerPicker } from '../../editors/bowler-picker.tsx'
import { EndEarly } from '../../editors/end-early.tsx'
import { LineupEditor } from '../../editors/lineup-editor.tsx'
import type { EditorProps } from '../../editors/send.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useClock } from '../shell/alley.ts'
import { CloseForm } from './close-form.tsx'
import { useFloor } from './context.ts'
import { ExtendForm } from './extend-form.tsx'
import { MoveForm } from './move-form.tsx'
import { Scoring } from './scoring.tsx'
import { useSend } from './use-command.ts'

interface Props {
  lane: Lane
  party: Party
  onMoved(): void
  onClosed(party: Party): void
}

function Stay({ party: { lane, openedAt, limit } }: { party: Party }) {
  const { status, freeAt } = useFloor().lanes[lane - 1] ?? {}
  const { time } = useClock()
  const facts = [
    `Opened ${time(openedAt)}`,
    limit.games && plural(limit.games, 'game'),
    limit.until && `paid until ${time(limit.until)}`,
    freeAt && status !== 'finished' && (status === 'overdue' || !limit.until) && `done about ${time(freeAt)}`,
  ]
  return (
    <p className="grow muted">
      {status === 'overdue' && <span className="badge warn">Overdue</span>} {facts.filter(Boolean).join(' · ')}
    </p>
  )
}

/** Only the desk may read the directory, so the line-up editor that consoles share does not offer it. */
function AddKnownBowler({ party, send }: EditorProps) {
  const { run, error } = useAction()
  return (
    <details>
      <summary>Add a bowler on file</summary>
      <BowlerPicker
        label="Their name"
        newAs={null}
        error={error}
        without={party.seats.map(({ id }) => id)}
        onPick={(bowler) => run(() => send({ type: 'add', bowler }))}
      />
    </details>
  )
}

export function PartyPanel({ lane, party, onMoved, onClosed }: Props) {
  const [task, setTask] = useState<'Line-up' | 'Extend' | 'Move' | 'Close lane'>()
  const editor = { party, send: useSend(party) }
  const back = () => setTask(undefined)
  const button = (name: NonNullable<typeof task>, look = '') => (
    <button type="button" className={`button small ${look}`} onClick={() => setTask(name)}>
      {name}
    </button>
  )
  return (
    <>
      <div className="row tight">
        <Stay party={party} />
        {button('Line-up')}
        {(party.limit.games || party.limit.until) && button('Extend')}
        {button('Move')}
        <Link className="button small" href={`/history/${party.id}`}>
          Score sheet
        </Link>
        {button('Close lane', 'accent')}
      </div>
      <Scoring lane={lane} party={party} />
      {task && (
        <Dialog
          title={task === 'Close lane' ? `Close lane ${party.lane}` : `${task}: lane ${party.lane}`}
          onClose={back}
        >
          {task === 'Line-up' && <LineupEditor {...editor} />}
          {task === 'Line-up' && <AddKnownBowler {...editor} />}
          {task === 'Line-up' && <EndEarly {...editor} onDone={back} />}
          {task === 'Extend' && <ExtendForm {...editor} onDone={back} />}
          {task === 'Move' && <MoveForm {...editor} onDone={onMoved} />}
          {task === 'Close lane' && <CloseForm {...editor} onDone={() => onClosed(party)} />}
        </Dialog>
      )}
    </>
  )
}
