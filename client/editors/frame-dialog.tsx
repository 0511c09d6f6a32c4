import './editors.css'
import { useEffect, useRef, useState } from 'react'
import { canSplit, withBall } from '../../shared/lane/frame-draft.ts'
import { findLine } from '../../shared/lane/game.ts'
import { ballsIn, frontier, scoreOf } from '../../shared/lane/line.ts'
import type { Line } from '../../shared/lane/state.ts'
import type { BallEntry } from '../../shared/scoring/ball.ts'
import { nextRack } from '../../shared/scoring/rack.ts'
import type { Ball } from '../../shared/scoring/schemas.ts'
import { leftSplit } from '../../shared/scoring/split.ts'
import { useBounceGuard } from '../pad/bounce.ts'
import { Pad } from '../pad/pad.tsx'
import { Alert } from '../ui/alert.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { Check } from '../ui/field.tsx'
import { useAction } from '../ui/use-action.ts'
import { BallSlots } from './ball-slots.tsx'
import type { EditorProps } from './send.ts'
import { WrongBowler } from './wrong-bowler.tsx'

interface Props extends EditorProps {
  game: number
  bowler: number
  frame: number
  onClose(): void
}

function FrameForm({ line, ...props }: Props & { line: Line }) {
  const { game, bowler, frame, send, onClose } = props
  const { format } = line
  const bowled = ballsIn(line, frame)
  const [balls, setBalls] = useState<readonly Ball[]>(bowled)
  const [slot, setSlot] = useState(frame < line.reached && nextRack(bowled, frame, format) ? bowled.length : 0)
  const [byPins, setByPins] = useState(bowled.some((ball) => ball.standing))
  const { run, busy, error } = useAction()
  const guardBounce = useBounceGuard()
  const saveButton = useRef<HTMLButtonElement>(null)
  const isChanged = JSON.stringify(balls) !== JSON.stringify(bowled)
  useEffect(() => {
    if (isChanged) saveButton.current?.focus({ preventScroll: true })
  }, [isChanged])

  const enter = (entry: BallEntry) => {
    const next = withBall(balls, slot, entry, frame, format)
    if (!next) return
    setBalls(next)
    if (nextRack(next.slice(0, slot + 1), frame, format)) setSlot(slot + 1)
  }
  const splittable = balls.flatMap((ball, index) => (canSplit(balls, index, frame, format) ? [{ ball, index }] : []))
  const save = () => run(() => send({ type: 'correct', game, bowler, frame, balls: [...balls] }).then(onClose))
  const shown = scoreOf({ ...line, frames: line.frames.with(frame - 1, balls) }).frames[frame - 1]
  const isOpen = nextRack(balls, frame, format) !== null
  return (
    <>
      <div className="row spread">
        {shown && <BallSlots frame={shown} isOpen={isOpen} slot={slot} onSlot={setSlot} />}
        <div className="stack frame-options">
          <Check label="Tap the pins" checked={byPins} onChange={() => setByPins(!byPins)} />
          {splittable.map(({ ball, index }) => (
            <Check
              key={index}
              label={frame === 10 ? `Split on ball ${index + 1}` : 'Split'}
              checked={leftSplit(ball)}
              onChange={() => setBalls(balls.with(index, { ...ball, split: !leftSplit(ball) }))}
            />
          ))}
        </div>
      </div>
      <div onClickCapture={guardBounce}>
        <Pad
          rack={nextRack(balls.slice(0, slot), frame, format)}
          byPins={byPins}
          ball={JSON.stringify([slot, balls])}
          onBall={enter}
        />
      </div>
      <Alert>{error}</Alert>
      <div className="row">
        <button
          type="button"
          className="button large"
          disabled={slot >= balls.length}
          onClick={() => setBalls(balls.slice(0, slot))}
        >
          Clear
        </button>
        <button
          ref={saveButton}
          type="button"
          className="button large primary grow"
          disabled={busy || !isChanged}
          onClick={save}
        >
          Save frame
        </button>
      </div>
      {isChanged && isOpen && (
        <p className="muted small">Saved like this, the frame waits for a ball. No other frame moves.</p>
      )}
      {!isChanged && bowled.length > 0 && <WrongBowler {...props} balls={bowled.length} />}
    </>
  )
}

function whyNot(line: Line, frame: number): string | null {
  if (line.format.missed?.includes(frame)) return 'was not there for this frame. Mark them present to bowl it.'
  if (!nextRack([], frame, line.format)) return 'is given this frame as a strike.'
  return frame > (frontier(line)?.frame ?? 10) ? 'has not got to this frame yet.' : null
}

/** Corrects one frame of any game, or gives its balls to another bowler. */
export function FrameDialog(props: Props) {
  const { party, game, bowler, frame, onClose } = props
  const found = findLine(party, game, bowler)
  if (!found.ok) return null
  const [, line] = found.value
  const excuse = whyNot(line, frame)
  return (
    <Dialog
      title={`${line.seat.name}, ${party.earlier.length > 0 ? `game ${game}, ` : ''}frame ${frame}`}
      onClose={onClose}
    >
      {excuse ? (
        <p>
          <bdi>{line.seat.name}</bdi> {excuse}
        </p>
      ) : (
        // A ball that arrives from another device starts the draft anew, so that saving cannot wipe it out unseen.
        <FrameForm key={JSON.stringify(ballsIn(line, frame))} {...props} line={line} />
      )}
    </Dialog>
  )
}
