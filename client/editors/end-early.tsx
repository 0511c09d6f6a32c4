import { useState } from 'react'
import { isUnderWay } from '../../shared/lane/game.ts'
import { isLastGame } from '../../shared/lane/roll.ts'
import { Alert } from '../ui/alert.tsx'
import { useAction } from '../ui/use-action.ts'
import type { EditorProps } from './send.ts'

export function EndEarly({ party, send, onDone }: EditorProps & { onDone(): void }) {
  // The game that was meant, even if another device starts the next one while this is open.
  const [after] = useState(party.current.number)
  const { run, error } = useAction()
  if (!isUnderWay(party.current) || isLastGame(party)) return null
  return (
    <details>
      <summary>End this game early</summary>
      <div className="stack unfolded">
        <p>Unfinished games are kept, marked as abandoned, and left out of averages.</p>
        <button
          type="button"
          className="button danger"
          onClick={() => run(() => send({ type: 'nextGame', after }).then(onDone))}
        >
          Abandon game {after} and start game {after + 1}
        </button>
        <Alert>{error}</Alert>
      </div>
    </details>
  )
}
