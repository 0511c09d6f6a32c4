import { type FormEvent, useState } from 'react'
import { login } from '../../../shared/api/access.ts'
import { useLive } from '../../live/hooks.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Field } from '../../ui/field.tsx'

export function SignIn() {
  const { link } = useLive()
  const [password, setPassword] = useState('')
  const signIn = useWrite(login, () => link.renew())
  function submit(event: FormEvent) {
    event.preventDefault()
    signIn.mutate({ password })
  }
  return (
    <form className="stack" onSubmit={submit}>
      <h1>Front desk</h1>
      <Field
        label="Desk password"
        type="password"
        autoComplete="current-password"
        autoFocus
        required
        value={password}
        onChange={(event) => setPassword(event.target.value)}
      />
      <Alert>{signIn.error?.message}</Alert>
      <button type="submit" className="button primary" disabled={signIn.isPending}>
        Sign in
      </button>
      <details className="small">
        <summary>Forgotten the password?</summary>
        Run <code>pinfall password</code> on the computer that runs Pinfall.
      </details>
      <p className="small">
        A league's secretary signs in on <a href="/league">the league's page</a>.
      </p>
    </form>
  )
}
