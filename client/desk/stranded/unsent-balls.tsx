import { useState } from 'react'
import {
  discardStranded,
  enterStranded,
  listStranded,
  type Stranded,
  strandedTopic,
} from '../../../shared/api/stranded.ts'
import { useTopic } from '../../live/hooks.ts'
import { useRead, useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Dialog } from '../../ui/dialog.tsx'

function Review({ bundle, onClose }: { bundle: Stranded; onClose(): void }) {
  const { id, lane, party, restored, entries } = bundle
  const enter = useWrite(enterStranded)
  const discard = useWrite(discardStranded, () => enter.reset())
  const misfit = enter.data?.misfit
  return (
    <Dialog title={`Unsent balls from lane ${lane}`} onClose={onClose}>
      <p>
        A console took these while it was offline, and its party left the lane before it could send them.
        {restored && ' A backup has been restored since.'}
        {!party && ' The backup does not hold that party, so they can only be copied by hand.'}
      </p>
      <Alert>{misfit && `The first of these does not fit. ${misfit}`}</Alert>
      <Alert>{(enter.error ?? discard.error)?.message}</Alert>
      <div className="row">
        <button
          type="button"
          className="button primary"
          disabled={!party || enter.isPending}
          onClick={() => enter.mutate({ id })}
        >
          Enter them
        </button>
        {misfit && (
          <button
            type="button"
            className="button"
            disabled={discard.isPending}
            onClick={() => discard.mutate({ id, entry: entries[0]?.id ?? '' })}
          >
            Discard the first
          </button>
        )}
        <button type="button" className="button danger" onClick={() => discard.mutate({ id })}>
          Discard all
        </button>
      </div>
      <ol>
        {entries.map((entry) => (
          <li key={entry.id}>{entry.words}</li>
        ))}
      </ol>
    </Dialog>
  )
}

export function UnsentBalls() {
  const count = useTopic(strandedTopic)
  const { data: bundles = [] } = useRead(listStranded, undefined, { enabled: Boolean(count), version: count })
  const [reviewing, setReviewing] = useState<number>()
  if (!count) return null
  const bundle = bundles.find(({ id }) => id === reviewing)
  return (
    <section className="card stack tight" aria-label="Unsent balls">
      <h2>Unsent balls</h2>
      {bundles.map(({ id, lane, entries }) => (
        <div key={id} className="row spread">
          <span>
            Lane {lane} <span className="badge loud">{entries.length} waiting</span>
          </span>
          <button
            type="button"
            className="button small"
            aria-label={`Review lane ${lane}`}
            onClick={() => setReviewing(id)}
          >
            Review
          </button>
        </div>
      ))}
      {bundle && <Review key={bundle.id} bundle={bundle} onClose={() => setReviewing(undefined)} />}
    </section>
  )
}
