import type { BallEntry } from '../../shared/scoring/ball.ts'
import type { Rack } from '../../shared/scoring/rack.ts'
import { entryFor } from './keys.ts'

export interface PadProps {
  /** What the ball meets; null while no ball can be entered. */
  rack: Rack | null
  onBall(entry: BallEntry): void
}

const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9']

/** Twelve keys that never move. Those that cannot be bowled are off. */
export function NumberPad({ rack, onBall }: PadProps) {
  const key = (symbol: string, look?: string, word?: string) => {
    const entry = rack && entryFor(symbol, rack)
    return (
      <button
        key={look ?? symbol}
        type="button"
        className={`key ${look ?? 'digit'}`}
        aria-label={word}
        disabled={!entry}
        onClick={() => entry && onBall(entry)}
      >
        {symbol === '-' ? '–' : symbol}
        {word && <small>{word}</small>}
      </button>
    )
  }
  return (
    <fieldset className="pad number-pad" aria-label="Pins that fell">
      {DIGITS.map((digit) => key(digit))}
      {key('F', 'foul', 'Foul')}
      {key('-', 'miss', 'Miss')}
      {rack?.fresh === false ? key('/', 'clear', 'Spare') : key('X', 'clear', 'Strike')}
    </fieldset>
  )
}
