import { useState } from 'react'
import { changePassword } from '../../../shared/api/access.ts'
import { NewPassword } from '../../alley/new-password.tsx'
import { call } from '../../live/call.ts'
import { Field } from '../../ui/field.tsx'
import { SavingCard } from './saving-card.tsx'

export function PasswordCard() {
  const [current, setCurrent] = useState('')
  const [password, setPassword] = useState('')
  const [changes, setChanges] = useState(0)
  async function change() {
    await call(changePassword, { current, password })
    setCurrent('')
    setPassword('')
    setChanges(changes + 1)
  }
  return (
    <SavingCard
      title="Desk password"
      action="Change password"
      done="Changed. Every other desk is signed out."
      onSave={change}
    >
      <Field
        label="Current password"
        type="password"
        autoComplete="current-password"
        required
        value={current}
        onChange={(event) => setCurrent(event.target.value)}
      />
      <NewPassword key={changes} label="New password" value={password} onChange={setPassword} />
    </SavingCard>
  )
}
