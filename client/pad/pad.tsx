import './pad.css'
import { useRef } from 'react'
import { entryFor } from './keys.ts'
import { NumberPad, type PadProps } from './number-pad.tsx'
import { PinPad } from './pin-pad.tsx'
import { useKeys } from './use-keys.ts'

interface Props extends PadProps {
  byPins?: boolean
  /** Changes with each ball, which clears the pins that were tapped for the last. */
  ball?: string
  /** Off while the keyboard belongs to another pad. */
  hasKeyboard?: boolean
}

/** Enters a ball by count, by the pins left standing, or by one key of the keyboard. */
export function Pad({ byPins, ball, hasKeyboard = true, rack, onBall }: Props) {
  const anchor = useRef<HTMLDivElement>(null)
  useKeys(anchor, (key) => {
    const entry = hasKeyboard && rack && entryFor(key, rack)
    if (entry) onBall(entry)
    return Boolean(entry)
  })
  return (
    <div ref={anchor}>
      {byPins ? <PinPad key={ball} rack={rack} onBall={onBall} /> : <NumberPad rack={rack} onBall={onBall} />}
    </div>
  )
}
