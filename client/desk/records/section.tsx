import { lazy } from 'react'
import type { Section } from '../shell/sections.ts'

export const section: Section = {
  path: '/records',
  title: 'Records',
  order: 80,
  Page: lazy(() => import('./page.tsx')),
}
