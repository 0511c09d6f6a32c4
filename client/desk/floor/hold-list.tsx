import { useMemo, useState } from 'react'
import { releaseHold } from '../../../shared/api/floor.ts'
import { bookingOn, comingDay, HOLD_LEAD } from '../../../shared/floor/holds.ts'
import { lanesInWords } from '../../../shared/floor/lane-list.ts'
import type { Hold } from '../../../shared/floor/schemas.ts'
import { MINUTE } from '../../../shared/time.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { useAlley, useClock } from '../shell/alley.ts'
import { useFloor } from './context.ts'
import { HoldDialog } from './hold-dialog.tsx'
import { SeatDialog } from './seat-dialog.tsx'
import { SideCard } from './side-card.tsx'

const SHOWN_AT_FIRST = 4

export function HoldList() {
  const { holds, lanes, now } = useFloor()
  const alley = useAlley()
  const clock = useClock()
  const release = useWrite(releaseHold)
  const [editing, setEditing] = useState<{ hold?: Hold }>()
  const [seating, setSeating] = useState<Hold>()
  const [showsAll, setShowsAll] = useState(false)
  const coming = useMemo(() => {
    const occasions = holds.flatMap((hold) => {
      const day = comingDay(hold, now, alley)
      return day ? { hold: { ...hold, day }, ...bookingOn(day, hold, alley) } : []
    })
    return occasions.sort((a, b) => a.from - b.from)
  }, [holds, now, alley])
  const isDue = (hold: Hold, from: number) =>
    from < now + HOLD_LEAD + MINUTE && hold.lanes.some((lane) => lanes[lane - 1]?.status === 'held')
  return (
    <SideCard title="Holds" adds="Add a hold" onAdd={() => setEditing({})}>
      {coming.length === 0 && <p className="muted small">Keep lanes free for a birthday or a league.</p>}
      <ol className="plain entries">
        {coming.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map(({ hold, from, to }) => (
          <li key={hold.id}>
            <div className="grow">
              <button type="button" className="link entry-name truncate" onClick={() => setEditing({ hold })}>
                <bdi>{hold.title}</bdi>
              </button>
              <p className="small">
                {hold.day === clock.today() ? 'Today' : clock.day(hold.day)}, {lanesInWords(hold.lanes)}
              </p>
              <p className="small muted">
                {clock.time(from)} to {clock.time(to)}
                {hold.weekly && ', weekly'}
              </p>
            </div>
            {isDue(hold, from) && (
              <button
                type="button"
                className="button small primary"
                aria-label={`Seat ${hold.title}`}
                onClick={() => setSeating(hold)}
              >
                Seat
              </button>
            )}
          </li>
        ))}
      </ol>
      {coming.length > SHOWN_AT_FIRST && (
        <button type="button" className="link small" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${coming.length}`}
        </button>
      )}
      <Alert>{release.error?.message}</Alert>
      {editing && <HoldDialog hold={editing.hold} onClose={() => setEditing(undefined)} />}
      {seating && (
        <SeatDialog
          expected={{ title: seating.title, lanes: seating.lanes, minutes: seating.minutes, hold: seating.id }}
          isGroup={seating.lanes.length > 1}
          onSeated={() => release.mutateAsync({ id: seating.id, once: true })}
          onClose={() => setSeating(undefined)}
        />
      )}
    </SideCard>
  )
}
