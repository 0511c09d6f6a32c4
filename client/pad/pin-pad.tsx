import { useState } from 'react'
import { isSplit } from '../../shared/scoring/split.ts'
import { PinTriangle } from '../ui/pins.tsx'
import type { PadProps } from './number-pad.tsx'

/** Tap what stands, then enter it. The parent gives it a new `key` for each ball. */
export function PinPad({ rack, onBall }: PadProps) {
  const [standing, setStanding] = useState<number[]>([])
  const toggle = (pin: number) =>
    setStanding(standing.includes(pin) ? standing.filter((other) => other !== pin) : [...standing, pin])
  const fell = (rack?.pins ?? 10) - standing.length
  const [clearMark, clearWord] = rack?.fresh === false ? ['/', 'Spare'] : ['X', 'Strike']
  const word = standing.length === 0 ? clearWord : rack?.fresh && isSplit(standing) ? 'Enter split' : 'Enter'
  const isFull = fell === 0
  return (
    <div className="pad pin-pad">
      <small className="hint">Tap what stands</small>
      <PinTriangle standing={standing} available={rack ? (isFull ? standing : rack.standing) : []} onToggle={toggle} />
      <button
        type="button"
        className="key foul"
        aria-label="Foul"
        disabled={!rack}
        onClick={() => onBall({ foul: true })}
      >
        F<small>Foul</small>
      </button>
      <button
        type="button"
        className="key miss"
        aria-label="Miss"
        disabled={!rack}
        onClick={() => onBall(rack?.standing ? { standing: [...rack.standing] } : { pins: 0 })}
      >
        –<small>Miss</small>
      </button>
      <button
        type="button"
        className="key clear"
        aria-label={standing.length === 0 ? word : `${word}: ${fell}`}
        disabled={!rack}
        onClick={() => onBall({ standing })}
      >
        {standing.length === 0 ? clearMark : fell}
        <small>{word}</small>
      </button>
    </div>
  )
}
