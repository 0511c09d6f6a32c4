import { lazy } from 'react'
import type { Section } from '../shell/sections.ts'

export const section: Section = {
  path: '/bowlers',
  title: 'Bowlers',
  order: 50,
  Page: lazy(() => import('./page.tsx')),
}
