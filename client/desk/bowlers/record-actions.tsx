import { useState } from 'react'
import { useLocation } from 'wouter'
import { type Bowler, changeBowler, forgetBowler, mergeBowler } from '../../../shared/api/bowlers.ts'
import { BowlerPicker, type Picked } from '../../editors/bowler-picker.tsx'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Confirm } from '../../ui/confirm.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Check } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'
import { NameDialog } from './name-dialog.tsx'

interface ActionProps {
  bowler: Bowler
  onClose(): void
}

function Merge({ bowler, onClose }: ActionProps) {
  const [into, setInto] = useState<Picked>()
  const [, navigate] = useLocation()
  const merge = useWrite(mergeBowler, ({ id }) => {
    onClose()
    navigate(`/bowlers/${id}`, { replace: true })
  })
  return (
    <Dialog title={`Merge ${bowler.name}`} onClose={onClose}>
      <Form
        action="Merge"
        disabled={!into}
        onSubmit={async () => into?.id && merge.mutateAsync({ bowler: bowler.id, into: into.id })}
      >
        <BowlerPicker label="Who is the same person?" newAs={null} walkIns without={[bowler.id]} onPick={setInto} />
        <Alert tone="info">
          {into &&
            `All games of ${bowler.name} (no. ${bowler.id}) become those of ${into.name} (no. ${into.id}), whose name is kept. You can separate them again.`}
        </Alert>
      </Form>
    </Dialog>
  )
}

function Forget({ bowler, onClose }: ActionProps) {
  const [isSure, setSure] = useState(false)
  const forget = useWrite(forgetBowler, onClose)
  return (
    <Confirm
      title={`Forget ${bowler.name}`}
      action="Forget for good"
      keep="Keep the name"
      disabled={!isSure}
      onConfirm={() => forget.mutateAsync({ bowler: bowler.id })}
      onClose={onClose}
    >
      <p>
        The name leaves every page, every export and every backup made from now on. Their scores stay under a number, so
        their teams' results stand.
      </p>
      <Check label="I understand that this cannot be taken back" checked={isSure} onChange={() => setSure(!isSure)} />
    </Confirm>
  )
}

export function RecordActions({ bowler }: { bowler: Bowler }) {
  const [open, setOpen] = useState<'Put on file' | 'Rename' | 'Merge' | 'Forget'>()
  const change = useWrite(changeBowler)
  const onClose = () => setOpen(undefined)
  const opener = (action: typeof open, look = '') => (
    <button type="button" className={`button ${look}`} onClick={() => setOpen(action)}>
      {action}
    </button>
  )
  return (
    <>
      {!bowler.onFile && opener('Put on file', 'primary')}
      {opener('Rename')}
      {opener('Merge')}
      {opener('Forget', 'danger')}
      {(open === 'Rename' || open === 'Put on file') && (
        <NameDialog
          title={open}
          action="Save"
          bowler={bowler}
          onSave={(name) =>
            change.mutateAsync({ bowler: bowler.id, name, onFile: open === 'Put on file' || undefined })
          }
          onClose={onClose}
        />
      )}
      {open === 'Merge' && <Merge bowler={bowler} onClose={onClose} />}
      {open === 'Forget' && <Forget bowler={bowler} onClose={onClose} />}
    </>
  )
}
