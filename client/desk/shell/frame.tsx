import { Suspense, useEffect } from 'react'
import { Link, Redirect, useLocation } from 'wouter'
import { logout } from '../../../shared/api/access.ts'
import { useLink, useLive } from '../../live/hooks.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Loading } from '../../ui/loaded.tsx'
import { Logo } from '../../ui/logo.tsx'
import { BackupsBanner } from '../backups/banner.tsx'
import { CallsBanner } from '../floor/banner.tsx'
import { AsksBanner } from '../screens/banner.tsx'
import { AddressBanner } from '../settings/banner.tsx'
import { useAlley } from './alley.ts'
import { SafetyNet } from './safety-net.tsx'
import { SECTIONS, sectionAt } from './sections.ts'

export function Frame() {
  const { name, fault } = useAlley()
  const { link } = useLive()
  const { status } = useLink()
  const [location] = useLocation()
  const signOut = useWrite(logout, () => link.renew())
  const current = sectionAt(location)
  useEffect(() => {
    document.title = `${current?.title ?? 'Front desk'} · ${name}`
  }, [current, name])
  return (
    <>
      <header className="topbar desk-top">
        <Logo name={name} />
        <nav className="grow" aria-label="Desk">
          {SECTIONS.map((section) => (
            <Link key={section.path} href={section.path} aria-current={section === current ? 'page' : undefined}>
              {section.title}
            </Link>
          ))}
        </nav>
        <button type="button" className="button quiet" onClick={() => signOut.mutate(undefined)}>
          Sign out
        </button>
      </header>
      <aside className="desk-banners no-print" aria-label="Notices">
        {status === 'lost' && (
          <div className="alert bad desk-lost" role="alert">
            The server cannot be reached, so what you see may be out of date. This page keeps trying.
          </div>
        )}
        <Alert>{fault && `Balls cannot be saved, because ${fault}. Scoring carries on once that is put right.`}</Alert>
        <Alert>{signOut.error?.message}</Alert>
        <BackupsBanner />
        <AddressBanner />
        <CallsBanner />
        <AsksBanner />
      </aside>
      <main className={current?.path === '/' ? 'page wide stack' : 'page stack'}>
        <SafetyNet key={current?.path}>
          <Suspense fallback={<Loading />}>{current ? <current.Page /> : <Redirect to="/" replace />}</Suspense>
        </SafetyNet>
      </main>
    </>
  )
}
