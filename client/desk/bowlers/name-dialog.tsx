import { useState } from 'react'
import { searchBowlers } from '../../../shared/api/bowlers.ts'
import { plainName } from '../../../shared/history/names.ts'
import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import { useRead } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Field } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'

interface NameDialogProps {
  title: string
  action: string
  bowler: { id?: number; name: string }
  onSave(name: string): Promise<unknown>
  onClose(): void
}

export function NameDialog({ title, action, bowler, onSave, onClose }: NameDialogProps) {
  const [name, setName] = useState(bowler.name)
  const similar = useRead(searchBowlers, { name }, { keepPrevious: true }).data?.bowlers ?? []
  const isShared = similar.some((other) => other.id !== bowler.id && plainName(other.name) === plainName(name))
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={action} disabled={!name.trim()} onSubmit={() => onSave(name).then(onClose)}>
        <Field label="Name" maxLength={MAX_NAME_LENGTH} value={name} onChange={({ target }) => setName(target.value)} />
        <Alert tone="info">
          {isShared && 'Someone on file has this name. They will be two bowlers unless you merge them.'}
        </Alert>
      </Form>
    </Dialog>
  )
}
