import { ALL_PINS } from '../../shared/scoring/rack.ts'
import { classes } from './classes.ts'

/** As the bowler sees them, the back row first. */
const ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]]

const SPOTS = ROWS.flatMap((pins, row) =>
  pins.map((pin, place) => ({ pin, style: { left: `${row * 13 + place * 26}%`, top: `${row * 25.18}%` } })),
)

export function PinPicture({ standing }: { standing: readonly number[] }) {
  const label = standing.length > 0 ? `Pins standing: ${standing.join('-')}` : 'No pins standing'
  return (
    <span className="pins" role="img" aria-label={label}>
      {SPOTS.map(({ pin, style }) => (
        <span key={pin} className={classes('pin', standing.includes(pin) && 'standing')} style={style} />
      ))}
    </span>
  )
}

interface TriangleProps {
  standing: readonly number[]
  /** The pins that stood before this ball. The others cannot be tapped. */
  available?: readonly number[]
  onToggle(pin: number): void
}

export function PinTriangle({ standing, available = ALL_PINS, onToggle }: TriangleProps) {
  return (
    <fieldset className="pins" aria-label="Pins left standing">
      {SPOTS.map(({ pin, style }) => (
        <button
          key={pin}
          type="button"
          className={classes('pin', standing.includes(pin) && 'standing')}
          style={style}
          aria-label={`Pin ${pin}`}
          aria-pressed={standing.includes(pin)}
          disabled={!available.includes(pin)}
          onClick={() => onToggle(pin)}
        >
          {pin}
        </button>
      ))}
    </fieldset>
  )
}
