import '../ui/tv.css'
import '../ui/signage.css'
import './overhead.css'
import './band.css'
import './notices.css'
import './match.css'
import './idle.css'
import './follow.css'
import { lanesOfPage, lanesTitle } from '../../shared/lane/pages.ts'
import { Mounted } from '../device/mounted.tsx'
import { LiveContext, useLink } from '../live/hooks.ts'
import { goLive } from '../live/live.ts'
import { mount } from '../ui/mount.ts'
import { Follow } from './follow.tsx'
import { Overhead } from './overhead.tsx'
import { Trouble } from './trouble.tsx'

const lanes = lanesOfPage(location.pathname)
const live = goLive()
const wantsFollow = new URLSearchParams(location.search).has('follow') || Math.min(innerWidth, innerHeight) < 480

// A television whose key is revoked goes back to showing a code.
let wasMounted = false
live.link.socket.on('hello', ({ you }) => {
  if (wasMounted && you.role === 'guest') location.replace('/')
  wasMounted = you.role === 'display'
})

function Page() {
  const isFollowing = useLink().hello?.you.role !== 'display' && wantsFollow
  document.documentElement.className = isFollowing ? 'phone' : 'tv'
  return (
    <main className={isFollowing ? 'follow' : 'screen'}>
      <Trouble />
      {isFollowing ? <Follow lanes={lanes} /> : <Overhead lanes={lanes} />}
      <Mounted kind="display" />
    </main>
  )
}

document.title = `${lanesTitle(lanes)} · Pinfall`
mount(
  <LiveContext.Provider value={live}>
    <Page />
  </LiveContext.Provider>,
)
