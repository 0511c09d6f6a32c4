import '../ui/ui.css'
import { QueryClientProvider } from '@tanstack/react-query'
import { Router } from 'wouter'
import { LiveContext } from '../live/hooks.ts'
import { goLive } from '../live/live.ts'
import { newQueryClient } from '../live/queries.ts'
import { mount } from '../ui/mount.ts'
import { LeaguePage } from './league-page.tsx'

const live = goLive()

mount(
  <LiveContext value={live}>
    <QueryClientProvider client={newQueryClient(live.link)}>
      <Router base="/league">
        <LeaguePage />
      </Router>
    </QueryClientProvider>
  </LiveContext>,
)
