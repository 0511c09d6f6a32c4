import { lazy } from 'react'
import type { Section } from '../shell/sections.ts'

export const section: Section = { path: '/', title: 'Lanes', order: 10, Page: lazy(() => import('./page.tsx')) }
