import { lazy } from 'react'
import type { Section } from '../shell/sections.ts'

export const section: Section = {
  path: '/leagues',
  title: 'Leagues',
  order: 30,
  Page: lazy(() => import('./page.tsx')),
}
