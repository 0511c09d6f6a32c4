import type { ComponentType } from 'react'

/** What a `section.tsx` exports as `section`. Its page is lazy, so that the desk starts quickly. */
export interface Section {
  /** Below /desk. The page also gets every path below this one. */
  path: string
  title: string
  order: number
  Page: ComponentType
}

const found = import.meta.glob<Section>('../*/section.tsx', { eager: true, import: 'section' })

export const sections = Object.values(found).sort((a, b) => a.order - b.order)

export const isAt = ({ path }: Section, location: string): boolean =>
  location === path || location.startsWith(`${path}/`)
