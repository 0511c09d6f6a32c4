import { lazy } from 'react'
import type { Section } from '../shell/sections.ts'

export const section: Section = {
  path: '/screens',
  title: 'Screens',
  order: 70,
  Page: lazy(() => import('./page.tsx')),
}
