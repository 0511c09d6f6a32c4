import { lazy, Suspense, useState } from 'react'
import { getLeague, secretaryLogin } from '../../shared/api/leagues.ts'
import { Action, Form } from '../books/editing/form.tsx'
import { Season, Sheets } from '../books/season.tsx'
import { useBooks } from '../books/use-books.ts'
import { useLink, useLive } from '../live/hooks.ts'
import { useWrite } from '../live/queries.ts'
import { Dialog } from '../ui/dialog.tsx'
import { Field } from '../ui/field.tsx'
import { Loaded, Loading } from '../ui/loaded.tsx'

// Bowlers' phones never load the editors.
const KeptSeason = lazy(async () => ({ default: (await import('../books/keeping/kept-season.tsx')).KeptSeason }))

const NOT_FOR_THIS_CALLER = [400, 401, 403, 404]

function SignIn({ league }: { league: number }) {
  const { link } = useLive()
  const [password, setPassword] = useState('')
  const signIn = useWrite(secretaryLogin, () => link.renew())
  return (
    <Form submit="Sign in" error={signIn.error?.message} onSubmit={() => signIn.mutate({ league, password })}>
      <Field
        label="Secretary's password"
        type="password"
        autoComplete="current-password"
        required
        hint="The front desk sets it."
        value={password}
        onChange={(event) => setPassword(event.target.value)}
      />
    </Form>
  )
}

export function OneSeason({ id }: { id: number }) {
  const season = useBooks(getLeague, { league: id })
  const role = useLink().hello?.you.role
  const [isSigningIn, setSigningIn] = useState(false)
  if (NOT_FOR_THIS_CALLER.includes(season.error?.status ?? 0)) {
    return (
      <div className="page narrow">
        <div className="card stack">
          <h1>Not published</h1>
          <p>No league is open to everyone at this address. If you are its secretary, sign in.</p>
          <SignIn league={id} />
        </div>
      </div>
    )
  }
  const actions =
    role === 'desk' ? (
      <a href={`/desk/leagues/${id}`}>Edit at the desk</a>
    ) : (
      <Action look="small quiet" onClick={() => setSigningIn(true)}>
        Secretary
      </Action>
    )
  return (
    <Loaded query={season}>
      {(league) =>
        role === 'secretary' && league.keeps ? (
          <Suspense fallback={<Loading />}>
            <KeptSeason league={league} home="/league" />
          </Suspense>
        ) : (
          <Season league={league} home="/league" actions={actions}>
            <Sheets />
            {isSigningIn && (
              <Dialog title="Secretary" onClose={() => setSigningIn(false)}>
                <SignIn league={id} />
              </Dialog>
            )}
          </Season>
        )
      }
    </Loaded>
  )
}
