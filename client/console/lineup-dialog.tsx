import { EndEarly } from '../editors/end-early.tsx'
import { LineupEditor } from '../editors/lineup-editor.tsx'
import type { EditorProps } from '../editors/send.ts'
import { isUnnamed } from '../editors/unnamed.ts'
import { Dialog } from '../ui/dialog.tsx'
import { NamesForm } from './names-form.tsx'

type Props = EditorProps & { onClose(): void }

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

export function LineupDialog({ party, send, onClose }: Props) {
  return (
    <Dialog title="Line-up" onClose={onClose}>
      <LineupEditor party={party} send={send} />
      <EndEarly party={party} send={send} onDone={onClose} />
    </Dialog>
  )
}
