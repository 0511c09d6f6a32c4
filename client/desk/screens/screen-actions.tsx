import { useState } from 'react'
import { changeScreen, identifyScreen, revokeScreen, type Screen } from '../../../shared/api/screens.ts'
import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Confirm } from '../../ui/confirm.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Field } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'
import { isConsole } from './kinds.tsx'
import { LanesField } from './lanes-field.tsx'

interface Props {
  screen: Screen
  onClose(): void
}

function Change({ screen: { id, kind, ...screen }, onClose }: Props) {
  const [label, setLabel] = useState(screen.label)
  const [lanes, setLanes] = useState(screen.lanes)
  const change = useWrite(changeScreen, onClose)
  return (
    <Dialog title={screen.label} onClose={onClose}>
      <Form action="Save" onSubmit={() => change.mutateAsync({ id, label, lanes })}>
        <LanesField value={lanes} onChange={setLanes} noPairs={kind === 'sensor'} />
        <Field
          label="Name"
          required
          maxLength={MAX_NAME_LENGTH}
          value={label}
          onChange={(event) => setLabel(event.target.value)}
        />
      </Form>
    </Dialog>
  )
}

function Revoke({ screen: { id, label, kind, connected }, onClose }: Props) {
  const revoke = useWrite(revokeScreen, onClose)
  const mayHoldBalls = !connected && isConsole({ kind })
  return (
    <Confirm title={`Revoke ${label}?`} action="Revoke" onConfirm={() => revoke.mutateAsync({ id })} onClose={onClose}>
      <p>
        {kind === 'overhead'
          ? 'The TV goes back to showing a code, until you add it again.'
          : 'It can enter nothing more. The balls that it has entered stay.'}
      </p>
      <Alert tone="warn">{mayHoldBalls && 'It is offline, and may hold balls that it has not sent yet.'}</Alert>
    </Confirm>
  )
}

export function ScreenActions({ screen }: { screen: Screen }) {
  const [open, setOpen] = useState<'change' | 'revoke'>()
  const identify = useWrite(identifyScreen)
  const close = () => setOpen(undefined)
  const button = (action: string, onClick: () => void, look = '') => (
    <button
      type="button"
      className={`button quiet small ${look}`}
      aria-label={`${action} ${screen.label}`}
      onClick={onClick}
    >
      {action}
    </button>
  )
  return (
    <div className="row tight end">
      <Alert>{identify.error?.message}</Alert>
      {screen.connected && screen.kind !== 'sensor' && button('Identify', () => identify.mutate({ id: screen.id }))}
      {screen.kind !== 'phone' && button('Change', () => setOpen('change'))}
      {button('Revoke', () => setOpen('revoke'), 'danger')}
      {open === 'change' && <Change screen={screen} onClose={close} />}
      {open === 'revoke' && <Revoke screen={screen} onClose={close} />}
    </div>
  )
}
