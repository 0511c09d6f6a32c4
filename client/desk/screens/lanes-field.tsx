import { lanesTitle } from '../../../shared/lane/pages.ts'
import { pairOf } from '../../../shared/lane/rotation.ts'
import { upTo } from '../../../shared/lists.ts'
import { SelectField } from '../../ui/field.tsx'
import { useAlley } from '../shell/alley.ts'

interface Props {
  value: number[]
  onChange(lanes: number[]): void
  noPairs?: boolean
}

const option = (lanes: number[]) => (
  <option key={lanes.join()} value={lanes.join()}>
    {lanesTitle(lanes)}
  </option>
)

export function LanesField({ value, onChange, noPairs }: Props) {
  const count = useAlley().lanes
  const singles = upTo(count).map((lane) => [lane])
  const pairs = noPairs ? [] : upTo(Math.floor(count / 2)).map((pair) => pairOf(2 * pair))
  const isListed = [...singles, ...pairs].some((lanes) => lanes.join() === value.join())
  return (
    <SelectField
      label={noPairs ? 'Lane' : 'Lane or pair'}
      value={value.join()}
      onChange={(event) => onChange(event.target.value.split(',').map(Number))}
    >
      {!isListed && option(value)}
      {singles.map(option)}
      {pairs.length > 0 && <optgroup label="Pairs">{pairs.map(option)}</optgroup>}
    </SelectField>
  )
}
