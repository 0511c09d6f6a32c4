import { handicapSchema, type Seat } from '../../shared/lane/terms.ts'
import { noTapSchema } from '../../shared/scoring/schemas.ts'

const NO_TAP_COUNTS = [...noTapSchema.values].toReversed()

export const HANDICAP_INPUT = {
  type: 'number',
  min: handicapSchema.minValue ?? undefined,
  max: handicapSchema.maxValue ?? undefined,
}

/** The props of a list that sets a bowler's no-tap count. */
export const noTapSelect = (noTap: Seat['noTap'], onNoTap: (noTap: Seat['noTap']) => void) => ({
  value: noTap ?? '',
  onChange: ({ target }: { target: HTMLSelectElement }) =>
    onNoTap(NO_TAP_COUNTS.find((count) => String(count) === target.value)),
  children: (
    <>
      <option value="">Off</option>
      {NO_TAP_COUNTS.map((count) => (
        <option key={count} value={count}>
          {count} pins
        </option>
      ))}
    </>
  ),
})
