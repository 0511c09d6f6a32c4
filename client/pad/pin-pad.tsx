import { useState } from 'react'
import type { BallEntry } from '../../shared/scoring/ball.ts'
import { isSplit } from '../../shared/scoring/split.ts'
import { PinTriangle } from '../ui/pins.tsx'
import { ClearKey, Key } from './key.tsx'
import type { PadProps } from './number-pad.tsx'

/** Tap what stands, then enter it. The parent gives it a new `key` for each ball. */
export function PinPad({ rack, onBall }: PadProps) {
  const [standing, setStanding] = useState<number[]>([])
  const toggle = (pin: number) =>
    setStanding(standing.includes(pin) ? standing.filter((other) => other !== pin) : [...standing, pin])
  const fell = (rack?.pins ?? 10) - standing.length
  const press = (entry: BallEntry) => rack && (() => onBall(entry))
  const isFull = fell === 0
  return (
    <div className="pad pin-pad">
      <small className="hint">Tap what stands</small>
      <PinTriangle standing={standing} available={rack ? (isFull ? standing : rack.standing) : []} onToggle={toggle} />
      <Key mark="F" word="Foul" look="foul" onPress={press({ foul: true })} />
      <Key
        mark="–"
        word="Miss"
        look="miss"
        onPress={press(rack?.standing ? { standing: [...rack.standing] } : { pins: 0 })}
      />
      {standing.length === 0 ? (
        <ClearKey rack={rack} onPress={press({ standing })} />
      ) : (
        <Key
          mark={fell}
          word={rack?.fresh && isSplit(standing) ? 'Enter split' : 'Enter'}
          look="clear"
          onPress={press({ standing })}
        />
      )}
    </div>
  )
}
