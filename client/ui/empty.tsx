import type { ReactNode } from 'react'
import { ALL_PINS } from '../../shared/scoring/rack.ts'
import { PinPicture } from './pins.tsx'

export const Empty = ({ title, children }: { title: string; children?: ReactNode }) => (
  <div className="empty">
    <span aria-hidden="true">
      <PinPicture standing={ALL_PINS} />
    </span>
    <strong>{title}</strong>
    {children}
  </div>
)
