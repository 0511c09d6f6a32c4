import './grid.css'
import type { CSSProperties } from 'react'
import { screensTopic } from '../../../shared/api/screens.ts'
import { clashOn, HOLD_LEAD, isOutOfOrder } from '../../../shared/floor/holds.ts'
import type { LaneStatus } from '../../../shared/floor/schemas.ts'
import { HOUR } from '../../../shared/time.ts'
import { useTopic } from '../../live/hooks.ts'
import { useClock } from '../shell/alley.ts'
import { useFloor } from './context.ts'
import { screensOn } from './screen-marks.tsx'
import { Tile } from './tile.tsx'

/** Columns are even, so that a pair of lanes stays side by side. */
const LAYOUTS = [
  { most: 8, columns: 4, size: 'large', room: 9 },
  { most: 12, columns: 4, size: 'large', room: 5 },
  { most: 18, columns: 6, size: 'medium', room: 6 },
  { most: 24, columns: 6, size: 'medium', room: 0 },
  { most: 48, columns: 8, size: 'small', room: 0 },
  { most: 72, columns: 12, size: 'small', room: 0 },
  { most: 128, columns: 16, size: 'tiny', room: 0 },
]

const DENSEST = { columns: 20, size: 'tiny', room: 0 }

/** A free lane warns of a hold this far ahead, since a party that starts now might run into it. */
const NOTICE = 3 * HOUR

export function Grid({ onPick }: { onPick(lane: number): void }) {
  const floor = useFloor()
  const clock = useClock()
  const screens = useTopic(screensTopic)?.screens ?? []
  const { columns, size, room } = LAYOUTS.find(({ most }) => floor.lanes.length <= most) ?? DENSEST

  function noteOn({ lane, status, openedAt, freeAt }: LaneStatus): string {
    const outage = floor.outages.find((entry) => entry.lane === lane)
    if (outage) return freeAt === null ? outage.reason : 'Out of order'
    // Once a hold has begun, a party that came while the lane was kept for it is taken to be its own.
    const isTheirs = (from: number) => openedAt !== null && from <= floor.now && openedAt >= from - HOLD_LEAD
    const bookings = floor.bookings.filter(({ from }) => !isTheirs(from))
    const hold = clashOn(bookings, lane, floor.now, freeAt === null ? floor.now + NOTICE : freeAt + HOLD_LEAD)
    return hold ? `${status === 'held' ? '' : 'Held '}${clock.time(hold.from)}: ${hold.title}` : ''
  }

  return (
    <section className={`lane-grid ${size}`} style={{ '--across': columns } as CSSProperties} aria-label="Lanes">
      {floor.lanes.map((entry) => (
        <Tile
          key={entry.lane}
          lane={entry.lane}
          status={entry.status}
          finish={entry.status === 'playing' && entry.freeAt ? clock.time(entry.freeAt) : ''}
          note={noteOn(entry)}
          isCalling={floor.calls.some(({ lane }) => lane === entry.lane)}
          isBroken={isOutOfOrder(floor, entry.lane)}
          {...screensOn(screens, entry.lane, entry.isWatched)}
          room={room}
          onPick={onPick}
        />
      ))}
    </section>
  )
}
