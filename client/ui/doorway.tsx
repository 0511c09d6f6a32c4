import type { ReactNode } from 'react'
import { Logo } from './logo.tsx'
import './doorway.css'

/** The frame of the pages that come before the desk: setting up and signing in. */
export const Doorway = ({ name, children }: { name?: string; children: ReactNode }) => (
  <main className="doorway">
    <Logo name={name} />
    <div className="card stack">{children}</div>
  </main>
)
