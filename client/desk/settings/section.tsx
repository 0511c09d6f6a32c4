import { lazy } from 'react'
import type { Section } from '../shell/sections.ts'

export const section: Section = {
  path: '/settings',
  title: 'Settings',
  order: 90,
  Page: lazy(() => import('./page.tsx')),
}
