import { useState } from 'react'
import { isBegun, whoIsUp } from '../../shared/lane/game.ts'
import type { Seat } from '../../shared/lane/terms.ts'
import { LineupEditor } from '../editors/lineup-editor.tsx'
import type { EditorProps } from '../editors/send.ts'
import { Alert } from '../ui/alert.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { useAction } from '../ui/use-action.ts'
import { NamesForm } from './names-form.tsx'

type Props = EditorProps & { onClose(): void }

/** A lane that the desk opened by head count. */
export const isUnnamed = ({ name }: Seat): boolean => /^Bowler \d+$/.test(name)

export function NamesDialog({ party, send, onClose }: Props) {
  async function save(names: string[]) {
    for (const [place, name] of names.entries()) {
      const seat = party.seats[place]
      if (!name || name === seat?.name) continue
      await send(seat ? { type: 'rename', bowler: seat.id, name } : { type: 'add', bowler: { name } })
    }
    onClose()
  }
  return (
    <Dialog title="Who is bowling?" onClose={onClose}>
      <NamesForm
        first={party.seats.map((seat) => (isUnnamed(seat) ? '' : seat.name))}
        action="Save names"
        onNames={save}
      />
    </Dialog>
  )
}

function EndEarly({ party, send, onClose }: Props) {
  // The game that was meant, even if another device starts the next one while this is open.
  const [after] = useState(party.current.number)
  const { run, error } = useAction()
  return (
    <details>
      <summary>End this game early</summary>
      <div className="stack unfolded">
        <p>Unfinished games are kept, marked as abandoned, and left out of averages.</p>
        <button
          type="button"
          className="button danger"
          onClick={() => run(() => send({ type: 'nextGame', after }).then(onClose))}
        >
          Abandon game {after} and start game {after + 1}
        </button>
        <Alert>{error}</Alert>
      </div>
    </details>
  )
}

export function LineupDialog(props: Props) {
  const { party, send, onClose } = props
  return (
    <Dialog title="Line-up" onClose={onClose}>
      <LineupEditor party={party} send={send} />
      {isBegun(party.current) && whoIsUp(party.current) && <EndEarly {...props} />}
    </Dialog>
  )
}
