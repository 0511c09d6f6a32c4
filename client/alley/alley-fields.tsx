import { MAX_LANES, MAX_NAME_LENGTH } from '../../shared/lane/limits.ts'
import { Field } from '../ui/field.tsx'

interface Draft {
  name: string
  lanes: string
}

export const AlleyFields = ({ value, onChange }: { value: Draft; onChange(value: Draft): void }) => (
  <div className="row">
    <Field
      className="grow"
      label="Alley name"
      required
      pattern=".*\S.*"
      maxLength={MAX_NAME_LENGTH}
      value={value.name}
      onChange={(event) => onChange({ ...value, name: event.target.value })}
    />
    <Field
      label="Lanes"
      type="number"
      required
      min={1}
      max={MAX_LANES}
      value={value.lanes}
      onChange={(event) => onChange({ ...value, lanes: event.target.value })}
    />
  </div>
)
