import './calls.css'
import { endCall } from '../../../shared/api/notices.ts'
import type { Floor } from '../../../shared/floor/schemas.ts'
import { useWrite } from '../../live/queries.ts'
import { useClock } from '../shell/alley.ts'

export function Calls({ calls }: { calls: Floor['calls'] }) {
  const answer = useWrite(endCall)
  const clock = useClock()
  if (calls.length === 0) return null
  return (
    <div className="alert bad row calls" role="alert">
      {calls.map(({ lane, reason, since }) => (
        <span key={lane} className="row tight">
          <strong>Lane {lane} is calling</strong>
          {reason && <bdi className="truncate">{reason}</bdi>}
          <span className="small">({clock.time(since)})</span>
          <button
            type="button"
            className="button small danger"
            aria-label={`Answered lane ${lane}`}
            onClick={() => answer.mutate({ lane })}
          >
            Answered
          </button>
        </span>
      ))}
      {answer.error?.message}
    </div>
  )
}
