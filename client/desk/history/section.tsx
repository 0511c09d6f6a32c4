import { lazy } from 'react'
import type { Section } from '../shell/sections.ts'

export const section: Section = {
  path: '/history',
  title: 'History',
  order: 40,
  Page: lazy(() => import('./page.tsx')),
}
