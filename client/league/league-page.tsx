import { Link, Route, Switch } from 'wouter'
import { logout } from '../../shared/api/access.ts'
import { alleyTopic } from '../../shared/api/alley.ts'
import { listLeagues } from '../../shared/api/leagues.ts'
import { SeasonList } from '../books/season-list.tsx'
import { useBooks } from '../books/use-books.ts'
import { useLink, useLive, useTopic } from '../live/hooks.ts'
import { useWrite } from '../live/queries.ts'
import { Alert } from '../ui/alert.tsx'
import { Empty } from '../ui/empty.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Logo } from '../ui/logo.tsx'
import { OneSeason } from './one-season.tsx'

function Leagues() {
  const list = useBooks(listLeagues)
  return (
    <>
      <h1>Leagues</h1>
      <Loaded query={list}>
        {({ leagues }) =>
          leagues.length > 0 ? <SeasonList leagues={leagues} /> : <Empty title="No league is published yet" />
        }
      </Loaded>
      <p className="muted">
        The secretary of a league that is not listed signs in at the address that the desk gave them.
      </p>
    </>
  )
}

export function LeaguePage() {
  const { link } = useLive()
  const { status, hello } = useLink()
  const alley = useTopic(alleyTopic)
  const signOut = useWrite(logout, () => link.renew())
  return (
    <>
      <header className="topbar">
        <Logo name={alley?.name} />
        <nav className="grow" aria-label="Alley">
          <Link href="/">Leagues</Link>
        </nav>
        {hello?.you.role === 'secretary' && (
          <button type="button" className="button quiet" onClick={() => signOut.mutate(undefined)}>
            Sign out
          </button>
        )}
      </header>
      <main className="page stack">
        <Alert>{status === 'lost' && 'The server cannot be reached. This page keeps trying.'}</Alert>
        <Alert>{signOut.error?.message}</Alert>
        <Switch key={hello?.you.key}>
          <Route path="/:id" nest>
            {({ id }) => <OneSeason key={id} id={Number(id)} />}
          </Route>
          <Route component={Leagues} />
        </Switch>
      </main>
    </>
  )
}
