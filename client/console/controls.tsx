import { useRef } from 'react'
import { type Target, upName } from '../../shared/lane/aim.ts'
import type { Intent } from '../../shared/lane/commands.ts'
import { isOver } from '../../shared/lane/game.ts'
import { type BallEntry, readBall } from '../../shared/scoring/ball.ts'
import { useBounceGuard } from '../pad/bounce.ts'
import { Pad } from '../pad/pad.tsx'
import { undoOf } from '../pad/undo.ts'
import { useKeys } from '../pad/use-keys.ts'
import { Alert } from '../ui/alert.tsx'
import { Announcer } from '../ui/announcer.tsx'
import { useAction } from '../ui/use-action.ts'
import { Asking, GameOver, NobodyUp, Practice } from './pause.tsx'
import type { ScoringProps } from './scoring.tsx'
import { usePinMode } from './use-pin-mode.ts'
import { WhoseTurn } from './whose-turn.tsx'

interface Props extends ScoringProps {
  target: Target | null
  /** A pick out of turn is used up, or taken back. */
  onAimed(): void
  onLineup(): void
}

/** Who is up, the pad, and undo. */
export function Controls(props: Props) {
  const { party, target, question, waiting, keeper, outbox, hasKeyboard, onAimed, onLineup } = props
  const [byPins, setByPins] = usePinMode(props.number)
  const { run, error } = useAction()
  const guardBounce = useBounceGuard()
  const anchor = useRef<HTMLDivElement>(null)
  const undo = undoOf(party)
  function act(intent: Intent) {
    onAimed()
    run(() => keeper.send(intent))
  }
  function roll({ rack, bowler, frame, ball }: Target, entry: BallEntry) {
    const read = readBall(rack, entry)
    const at = { party: party.id, game: party.current.number, bowler, frame, ball }
    act({ type: 'roll', ...(read.ok ? read.value : entry), at })
  }
  const takeBack = () => undo && !question && act({ type: 'undo', of: undo.of })
  useKeys(anchor, (key) => {
    const isUndo = hasKeyboard && ['backspace', 'u'].includes(key.toLowerCase())
    if (isUndo) takeBack()
    return isUndo
  })
  const pause = party.practice ? 'Practice.' : isOver(party.current) ? 'The game is over.' : 'Nobody is up.'
  const place = target && `${upName(party, target)} is up, frame ${target.frame}, ball ${target.ball}.`

  function middle() {
    if (question) return <Asking key={waiting[0]?.command.id} question={question} waiting={waiting} outbox={outbox} />
    if (party.practice) return <Practice party={party} act={act} />
    if (!target) return isOver(party.current) ? <GameOver party={party} act={act} /> : <NobodyUp />
    return (
      <>
        <WhoseTurn party={party} target={target} onCancel={onAimed} />
        <Pad
          rack={target.rack}
          byPins={byPins}
          ball={place ?? ''}
          hasKeyboard={hasKeyboard}
          onBall={(entry) => roll(target, entry)}
        />
      </>
    )
  }
  return (
    <div ref={anchor} className="controls" onClickCapture={guardBounce}>
      <Alert>{error}</Alert>
      {middle()}
      <div className="tools">
        <button type="button" className="button large undo" disabled={!undo || question !== null} onClick={takeBack}>
          Undo <small className="truncate">{undo?.words ?? 'nothing yet'}</small>
        </button>
        <button type="button" className="button large" aria-pressed={byPins} onClick={() => setByPins(!byPins)}>
          Pins
        </button>
        <button type="button" className="button large" onClick={onLineup}>
          Line-up
        </button>
      </div>
      <Announcer text={`${undo ? `Last: ${undo.words}. ` : ''}${place ?? pause}`} />
    </div>
  )
}
