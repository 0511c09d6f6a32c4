import { memo } from 'react'
import type { Frame } from '../../shared/scoring/schemas.ts'
import { isCircled } from '../../shared/scoring/split.ts'
import { classes } from './classes.ts'

const KINDS: Record<string, string> = { X: 'strike', '/': 'spare', F: 'foul' }

/** Which ball each box shows. Before the tenth a strike goes in the corner box, as on paper. */
const boxesOf = (frame: Frame, isTenth: boolean) => (isTenth ? [0, 1, 2] : frame.marks[0] === 'X' ? [1, 0] : [0, 1])

export const FrameFace = memo(({ frame, isTenth }: { frame: Frame; isTenth: boolean }) => (
  <>
    <span className="marks" aria-hidden="true">
      {boxesOf(frame, isTenth).map((ball) => {
        const mark = frame.marks[ball]
        return (
          <span key={ball} className={classes('ball', mark && KINDS[mark])}>
            {mark && isCircled(frame, ball) ? <span className="split">{mark}</span> : mark}
          </span>
        )
      })}
    </span>
    <span className="running" aria-hidden="true">
      {frame.runningTotal ?? (frame.value !== null && <small>+{frame.value}</small>)}
    </span>
  </>
))
