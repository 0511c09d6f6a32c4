import type { ComponentType } from 'react'
import type { Role } from '../../../shared/api/endpoint.ts'

/** What a `section.tsx` exports as `section`. Its page is lazy, so that the desk starts quickly. */
export interface Section {
  /** Below /desk. The page also gets every path below this one. */
  path: string
  title: string
  order: number
  /** Only the desk, if left out. */
  roles?: readonly Role[]
  Page: ComponentType
}

const found = import.meta.glob<Section>('../*/section.tsx', { eager: true, import: 'section' })

export const sectionsFor = (role: Role): Section[] =>
  Object.values(found)
    .filter(({ roles = ['desk'] }) => roles.includes(role))
    .sort((a, b) => a.order - b.order)

export const isAt = ({ path }: Section, location: string): boolean =>
  location === path || location.startsWith(`${path}/`)
