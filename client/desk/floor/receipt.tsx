import { plural } from '../../../shared/counts.ts'
import type { Visit } from '../../../shared/floor/schemas.ts'
import { Alert } from '../../ui/alert.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useFloor } from './context.ts'
import { useCommand } from './use-command.ts'
import { duration } from './words.ts'

/** Keeps the bill of the lane just closed in sight while it is rung up, with the way back from a slip. */
export function Receipt({ visit, onDone }: { visit: Visit; onDone(): void }) {
  const { lane, party, games, frames, minutes } = visit
  const command = useCommand()
  const { run, error } = useAction()
  const { status, openedAt } = useFloor().lanes[lane - 1] ?? {}
  const isReopened = status !== 'paired' && openedAt === visit.openedAt
  if (isReopened) return null
  return (
    <section className="card stack tight receipt" role="status">
      <h2>Lane {lane} is closed</h2>
      <p>
        {plural(games, 'game')}, {plural(frames, 'extra frame')}, {duration(minutes)}
      </p>
      <Alert>{error}</Alert>
      <div className="row tight end">
        <button
          type="button"
          className="button small"
          onClick={() => run(() => command(lane, { type: 'reopen', closed: party }).then(onDone))}
        >
          Undo closing
        </button>
        <button type="button" className="button small primary" onClick={onDone}>
          Done
        </button>
      </div>
    </section>
  )
}
