import { useMemo, useState } from 'react'
import { removeWaiting } from '../../../shared/api/floor.ts'
import { plural } from '../../../shared/counts.ts'
import { lanesInWords } from '../../../shared/floor/lane-list.ts'
import type { Waiting } from '../../../shared/floor/schemas.ts'
import { offersFor } from '../../../shared/floor/waiting.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { useClock } from '../shell/alley.ts'
import { useFloor } from './context.ts'
import { SeatDialog } from './seat-dialog.tsx'
import { SideCard } from './side-card.tsx'
import { WaitingDialog } from './waiting-dialog.tsx'
import { waitInWords } from './words.ts'

export function WaitingList() {
  const floor = useFloor()
  const clock = useClock()
  const offers = useMemo(() => offersFor(floor), [floor])
  const remove = useWrite(removeWaiting)
  const [isAdding, setAdding] = useState(false)
  const [seating, setSeating] = useState<{ party: Waiting; lanes?: number[] }>()
  return (
    <SideCard title="Waiting list" adds="Add to the waiting list" onAdd={() => setAdding(true)}>
      {floor.waiting.length === 0 && <p className="muted small">Nobody is waiting.</p>}
      <ol className="plain entries">
        {floor.waiting.map((party, index) => {
          const { id, name, bowlers, note, since } = party
          const offer = offers[index]
          const isReady = offer?.at === floor.now
          return (
            <li key={id}>
              <bdi className="entry-name truncate grow">{name}</bdi>
              <button
                type="button"
                className={isReady ? 'button small primary' : 'button small'}
                aria-label={`Seat ${name}`}
                onClick={() => setSeating({ party, lanes: offer?.lanes })}
              >
                Seat
              </button>
              <button
                type="button"
                className="button small quiet cross"
                aria-label={`Take ${name} off the list`}
                onClick={() => remove.mutate({ id })}
              >
                ×
              </button>
              <div className="entry-details small">
                <p>{offer ? `${waitInWords(offer.at - floor.now)}, ${lanesInWords(offer.lanes)}` : 'No lanes fit'}</p>
                <p className="muted">
                  {plural(bowlers, 'bowler')}, since {clock.time(since)}
                </p>
                {note && <p className="muted">{note}</p>}
              </div>
            </li>
          )
        })}
      </ol>
      <Alert>{remove.error?.message}</Alert>
      {isAdding && <WaitingDialog onClose={() => setAdding(false)} />}
      {seating && (
        <SeatDialog
          expected={{ ...seating.party, title: seating.party.name, lanes: seating.lanes }}
          isGroup={seating.party.lanes > 1}
          onSeated={() => remove.mutateAsync({ id: seating.party.id })}
          onClose={() => setSeating(undefined)}
        />
      )}
    </SideCard>
  )
}
