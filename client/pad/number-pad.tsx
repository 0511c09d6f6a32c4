import type { BallEntry } from '../../shared/scoring/ball.ts'
import type { Rack } from '../../shared/scoring/rack.ts'
import { ClearKey, Key } from './key.tsx'
import { entryFor } from './keys.ts'

export interface PadProps {
  /** What the ball meets; null while no ball can be entered. */
  rack: Rack | null
  onBall(entry: BallEntry): void
}

const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9']

/** Twelve keys that never move. Those that cannot be bowled are off. */
export function NumberPad({ rack, onBall }: PadProps) {
  const press = (symbol: string) => {
    const entry = rack && entryFor(symbol, rack)
    return entry && (() => onBall(entry))
  }
  return (
    <fieldset className="pad number-pad" aria-label="Pins that fell">
      {DIGITS.map((digit) => (
        <Key key={digit} mark={digit} look="digit" onPress={press(digit)} />
      ))}
      <Key mark="F" word="Foul" look="foul" onPress={press('F')} />
      <Key mark="–" word="Miss" look="miss" onPress={press('-')} />
      <ClearKey rack={rack} onPress={press('X') ?? press('/')} />
    </fieldset>
  )
}
