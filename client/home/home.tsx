import type { alleyTopic } from '../../shared/api/alley.ts'
import { overheadPage } from '../../shared/lane/pages.ts'
import { upTo } from '../../shared/lists.ts'
import { Mounted } from '../device/mounted.tsx'
import { useLink, useTopic } from '../live/hooks.ts'
import { Marquee } from '../ui/marquee.tsx'
import { NewScreen } from './new-screen.tsx'

function LaneLinks({ count }: { count: number }) {
  return (
    <section className="panel">
      <h2>Watch a lane</h2>
      <ul className="lane-links">
        {upTo(count).map((lane) => (
          <li key={lane}>
            <a href={overheadPage([lane])} aria-label={`Lane ${lane}`}>
              {lane}
            </a>
          </li>
        ))}
      </ul>
    </section>
  )
}

export function Home() {
  const alley = useTopic<typeof alleyTopic>({ name: 'alley' })
  const { status, hello } = useLink()
  const role = hello?.you.role
  return (
    <main className="home">
      <Marquee name={alley?.isSetUp ? alley.name : undefined} />
      {status === 'lost' && (
        <p className="panel" role="alert">
          Lost the server. Reconnecting…
        </p>
      )}
      {alley && !alley.isSetUp && (
        <p className="panel">To set this alley up, open the link that Pinfall printed when it started.</p>
      )}
      {alley?.isSetUp && (
        <div className="panels">
          <LaneLinks count={alley.lanes} />
          {role === 'guest' && status === 'online' && <NewScreen />}
        </div>
      )}
      <nav aria-label="Other pages">
        <a className="pill loud" href="/desk">
          Front desk
        </a>
        <a className="pill" href="/calculator">
          Score calculator
        </a>
      </nav>
      <Mounted kind="display" />
      <Mounted kind="scorekeeper" />
    </main>
  )
}
