import { lanesTitle } from '../../../shared/lane/pages.ts'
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
  const singles = Array.from({ length: count }, (_, index) => [index + 1])
  const pairs = Array.from({ length: noPairs ? 0 : count / 2 }, (_, index) => [2 * index + 1, 2 * index + 2])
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
