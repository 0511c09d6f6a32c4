import { QueryClientProvider } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Router } from 'wouter'
import { LiveContext } from './hooks.ts'
import { goLive } from './live.ts'
import { newQueryClient } from './queries.ts'

/** A page with routes below `base`, which follows the server and reads from it. */
export function connected(base: string, page: ReactNode) {
  const live = goLive()
  return (
    <LiveContext value={live}>
      <QueryClientProvider client={newQueryClient(live.link)}>
        <Router base={base}>{page}</Router>
      </QueryClientProvider>
    </LiveContext>
  )
}
