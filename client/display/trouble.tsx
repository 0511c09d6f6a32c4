import { useLink } from '../live/hooks.ts'
import { useAlley } from './topics.ts'

/** Why the scores on the screen may be behind the lane, if they may. */
export function useTrouble(): string | undefined {
  const isLost = useLink().status === 'lost'
  const fault = useAlley()?.fault
  if (isLost) return 'Lost the server, so scores may be behind. Reconnecting…'
  return fault ? 'Scores cannot be saved just now. Please tell the desk.' : undefined
}

export function Trouble() {
  const trouble = useTrouble()
  if (!trouble) return null
  return (
    <p className="trouble" role="alert">
      {trouble}
    </p>
  )
}
