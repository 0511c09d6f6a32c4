import type { Screen } from '../../../shared/api/screens.ts'
import { isConsole } from '../screens/kinds.tsx'

export type Presence = 'on' | 'off' | 'none'

export const consolesOf = (screens: Screen[], lane: number): Screen[] =>
  screens.filter((screen) => isConsole(screen) && screen.lanes.includes(lane))

function presenceOf(paired: Screen[]): Presence {
  if (paired.length === 0) return 'none'
  return paired.every(({ connected }) => connected) ? 'on' : 'off'
}

/** An overhead needs no pairing, so where none is paired anyone who watches the lane counts as one. */
export function screensOn(screens: Screen[], lane: number, isWatched: boolean) {
  const overhead = presenceOf(screens.filter(({ kind, lanes }) => kind === 'overhead' && lanes.includes(lane)))
  return {
    overhead: overhead === 'none' && isWatched ? 'on' : overhead,
    scorer: presenceOf(consolesOf(screens, lane)),
  }
}

const SHAPES = { Overhead: 'M1.5 3.5h13v8h-13zM5 14h6', Console: 'M4.5 1.5h7v13h-7zM7 12h2' }

export function ScreenMark({ of, presence }: { of: keyof typeof SHAPES; presence: Presence }) {
  if (presence === 'none') return null
  return (
    <svg className={`screen-mark ${presence}`} viewBox="0 0 16 16" role="img">
      <title>{`${of} ${presence === 'on' ? 'connected' : 'offline'}`}</title>
      <path d={`${SHAPES[of]}${presence === 'off' ? 'M1 15L15 1' : ''}`} />
    </svg>
  )
}
