import { lazy } from 'react'
import type { Section } from '../shell/sections.ts'

export const section: Section = {
  path: '/night',
  title: 'League night',
  order: 15,
  Page: lazy(() => import('./page.tsx')),
}
