import { type ComponentType, lazy, Suspense } from 'react'
import type { League } from '../../../shared/api/leagues.ts'

/** A place that any section can add to, with a file of the given name whose default export is a component. */
function slot<Props extends object>(files: Record<string, () => Promise<{ default: ComponentType<Props> }>>) {
  const parts = Object.entries(files).map(([file, load]) => ({ file, Part: lazy(load) as ComponentType<Props> }))
  return (props: Props) =>
    parts.map(({ file, Part }) => (
      <Suspense key={file}>
        <Part {...props} />
      </Suspense>
    ))
}

type Part<Props = object> = { default: ComponentType<Props> }

export const SectionBanners = slot(import.meta.glob<Part>('../*/banner.tsx'))

export const SettingsCards = slot(import.meta.glob<Part>('../*/settings-card.tsx'))

export const FloorPanels = slot(import.meta.glob<Part>('../*/floor-panel.tsx'))

export const LaneParts = slot(import.meta.glob<Part<{ lane: number }>>('../*/lane-part.tsx'))

export const LeagueCards = slot(import.meta.glob<Part<{ league: League }>>('../*/league-card.tsx'))
