import { lazy } from 'react'

/** The desk's navigation, in order. Each page loads when it is first opened, so that the desk starts quickly. */
export const SECTIONS = [
  { path: '/', title: 'Lanes', Page: lazy(() => import('../floor/page.tsx')) },
  { path: '/night', title: 'League night', Page: lazy(() => import('../night/page.tsx')) },
  { path: '/day', title: 'Day sheet', Page: lazy(() => import('../day/page.tsx')) },
  { path: '/leagues', title: 'Leagues', Page: lazy(() => import('../leagues/page.tsx')) },
  { path: '/history', title: 'History', Page: lazy(() => import('../history/page.tsx')) },
  { path: '/bowlers', title: 'Bowlers', Page: lazy(() => import('../bowlers/page.tsx')) },
  { path: '/screens', title: 'Screens', Page: lazy(() => import('../screens/page.tsx')) },
  { path: '/records', title: 'Records', Page: lazy(() => import('../records/page.tsx')) },
  { path: '/settings', title: 'Settings', Page: lazy(() => import('../settings/page.tsx')) },
]

/** A section also has every path below its own. */
export const sectionAt = (location: string) =>
  SECTIONS.find(({ path }) => location === path || location.startsWith(`${path}/`))
