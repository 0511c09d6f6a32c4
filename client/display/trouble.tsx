import { useLink } from '../live/hooks.ts'
import { useAlley } from './topics.ts'

/** Says when the scores on the screen may be behind the lane. */
export function Trouble() {
  const isLost = useLink().status === 'lost'
  const fault = useAlley()?.fault
  if (!isLost && !fault) return null
  return (
    <p className="trouble" role="alert">
      {isLost
        ? 'Lost the server, so scores may be behind. Reconnecting…'
        : 'Scores cannot be saved just now. Please tell the desk.'}
    </p>
  )
}
