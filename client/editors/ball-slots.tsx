import type { Frame } from '../../shared/scoring/schemas.ts'
import { isCircled } from '../../shared/scoring/split.ts'
import { classes } from '../ui/classes.ts'
import { spokenMarks } from '../ui/spoken.ts'

interface Props {
  frame: Frame
  /** The frame takes another ball, which gets an empty slot. */
  isOpen: boolean
  slot: number
  onSlot(slot: number): void
}

/** The balls of a frame. The chosen one is what the pad replaces. */
export function BallSlots({ frame, isOpen, slot, onSlot }: Props) {
  const words = spokenMarks(frame)
  return (
    <div className="row tight">
      {[0, 1, 2].slice(0, frame.marks.length + Number(isOpen)).map((index) => (
        <button key={index} type="button" className="slot" aria-pressed={index === slot} onClick={() => onSlot(index)}>
          <span className={classes('mark', isCircled(frame, index) && 'circled')} aria-hidden="true">
            {frame.marks[index]}
          </span>
          <small>Ball {index + 1}</small>
          <span className="sr-only">{words[index] ?? 'not bowled'}</span>
        </button>
      ))}
    </div>
  )
}
