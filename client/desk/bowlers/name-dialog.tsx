import { type FormEvent, useState } from 'react'
import { searchBowlers } from '../../../shared/api/bowlers.ts'
import { plainName } from '../../../shared/history/names.ts'
import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import { useRead } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Field } from '../../ui/field.tsx'
import { useAction } from '../../ui/use-action.ts'

interface NameDialogProps {
  title: string
  action: string
  bowler: { id?: number; name: string }
  onSave(name: string): Promise<unknown>
  onClose(): void
}

export function NameDialog({ title, action, bowler, onSave, onClose }: NameDialogProps) {
  const [name, setName] = useState(bowler.name)
  const { run, busy, error } = useAction()
  const similar = useRead(searchBowlers, { name }, { keepPrevious: true }).data?.bowlers ?? []
  const isShared = similar.some((other) => other.id !== bowler.id && plainName(other.name) === plainName(name))
  function submit(event: FormEvent): void {
    event.preventDefault()
    run(() => onSave(name).then(onClose))
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <Field label="Name" maxLength={MAX_NAME_LENGTH} value={name} onChange={({ target }) => setName(target.value)} />
        <Alert tone="info">
          {isShared && 'Someone on file has this name. They will be two bowlers unless you merge them.'}
        </Alert>
        <Alert>{error}</Alert>
        <div className="row end">
          <button type="submit" className="button primary" disabled={busy || !name.trim()}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  )
}
