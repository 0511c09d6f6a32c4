import { type FormEvent, useState } from 'react'
import { setUp } from '../../shared/api/access.ts'
import { AlleyFields } from '../alley/alley-fields.tsx'
import { NewPassword } from '../alley/new-password.tsx'
import { call } from '../live/call.ts'
import { Alert } from '../ui/alert.tsx'
import { useAction } from '../ui/use-action.ts'

export function SetUpForm({ secret, lanes }: { secret: string; lanes: number }) {
  const [alley, setAlley] = useState({ name: '', lanes: String(lanes) })
  const [password, setPassword] = useState('')
  const { run, busy, error } = useAction()
  function submit(event: FormEvent) {
    event.preventDefault()
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions()
    run(async () => {
      await call(setUp, { secret, password, timeZone, name: alley.name, lanes: Number(alley.lanes) })
      location.replace('/desk')
    })
  }
  return (
    <form className="stack" onSubmit={submit}>
      <AlleyFields value={alley} onChange={setAlley} />
      <NewPassword label="Desk password" value={password} onChange={setPassword} />
      <Alert>{error}</Alert>
      <button type="submit" className="button primary" disabled={busy}>
        Open the front desk
      </button>
    </form>
  )
}
