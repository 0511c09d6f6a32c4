import { type FormEvent, useState } from 'react'
import { useRoute } from 'wouter'
import { login } from '../../../shared/api/access.ts'
import { secretaryLogin } from '../../../shared/api/leagues.ts'
import { call } from '../../live/call.ts'
import { useLive } from '../../live/hooks.ts'
import { Alert } from '../../ui/alert.tsx'
import { Check, Field } from '../../ui/field.tsx'
import { useAction } from '../../ui/use-action.ts'

export function SignIn() {
  const { link } = useLive()
  const league = Number(useRoute('/leagues/:league/*?')[1]?.league)
  const [asSecretary, setAsSecretary] = useState(new URLSearchParams(location.search).has('secretary'))
  const [password, setPassword] = useState('')
  const { run, busy, error } = useAction()
  const isSecretary = asSecretary && league > 0
  function submit(event: FormEvent) {
    event.preventDefault()
    run(async () => {
      await (isSecretary ? call(secretaryLogin, { league, password }) : call(login, { password }))
      link.renew()
    })
  }
  return (
    <form className="stack" onSubmit={submit}>
      <h1>{isSecretary ? 'League secretary' : 'Front desk'}</h1>
      <Field
        label={isSecretary ? "The league's password" : 'Desk password'}
        type="password"
        autoComplete="current-password"
        autoFocus
        required
        value={password}
        onChange={(event) => setPassword(event.target.value)}
      />
      {league > 0 && (
        <Check
          label="I am this league's secretary"
          checked={asSecretary}
          onChange={(event) => setAsSecretary(event.target.checked)}
        />
      )}
      <Alert>{error}</Alert>
      <button type="submit" className="button primary" disabled={busy}>
        Sign in
      </button>
      <details className="small">
        <summary>Forgotten the password?</summary>
        {isSecretary ? (
          'The front desk can set a new one.'
        ) : (
          <>
            Run <code>pinfall password</code> on the computer that runs Pinfall.
          </>
        )}
      </details>
    </form>
  )
}
