import '../ui/tv.css'
import '../ui/signage.css'
import './home.css'
import { LiveContext } from '../live/hooks.ts'
import { goLive } from '../live/live.ts'
import { mount } from '../ui/mount.ts'
import { Home } from './home.tsx'

mount(
  <LiveContext.Provider value={goLive()}>
    <Home />
  </LiveContext.Provider>,
)
