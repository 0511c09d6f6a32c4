import { lazy } from 'react'
import type { Section } from '../shell/sections.ts'

export const section: Section = { path: '/day', title: 'Day sheet', order: 20, Page: lazy(() => import('./page.tsx')) }
