import { useState } from 'react'
import { discardStranded, enterStranded, type Stranded } from '../../../shared/api/stranded.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Confirm } from '../../ui/confirm.tsx'
import { Dialog } from '../../ui/dialog.tsx'

interface Props {
  bundle: Stranded
  /** All of them are now on the party's sheet. */
  onEntered(): void
  onClose(): void
}

export function Review({ bundle: { id, lane, party, restored, entries }, onEntered, onClose }: Props) {
  const enter = useWrite(enterStranded, ({ misfit }) => misfit === null && onEntered())
  const discard = useWrite(discardStranded, () => enter.reset())
  const [isDiscarding, setDiscarding] = useState(false)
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
        <button type="button" className="button danger" onClick={() => setDiscarding(true)}>
          Discard all
        </button>
      </div>
      <ol>
        {entries.map((entry) => (
          <li key={entry.id}>{entry.words}</li>
        ))}
      </ol>
      {isDiscarding && (
        <Confirm
          title="Discard these balls?"
          action="Discard them"
          keep="Keep them"
          onConfirm={() => discard.mutateAsync({ id })}
          onClose={() => setDiscarding(false)}
        >
          <p>The console no longer has them, so this cannot be taken back.</p>
        </Confirm>
      )}
    </Dialog>
  )
}
