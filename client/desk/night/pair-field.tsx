import type { Night } from '../../../shared/api/night.ts'
import { onSameSide } from '../../../shared/night/pairs.ts'
import { SelectField } from '../../ui/field.tsx'
import { pairTitle } from './orders.ts'

interface PairFieldProps {
  pairs: Night['pairs']
  /** A team's lane. On another pair it keeps its side, odd or even. */
  lane: number | undefined
  onLane(lane: number): void
}

export const PairField = ({ pairs, lane, onLane }: PairFieldProps) => (
  <SelectField label="Pair" value={lane ?? ''} onChange={(event) => onLane(Number(event.target.value))}>
    {!lane && <option value="">Choose a pair</option>}
    {pairs.map((pair) => (
      <option key={pair.lane} value={onSameSide(pair.lane, lane ?? 1)}>
        {pairTitle(pair.lane)}
        {pair.heldFor && `, held for ${pair.heldFor}`}
      </option>
    ))}
  </SelectField>
)
