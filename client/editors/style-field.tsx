import type { Style } from '../../shared/lane/terms.ts'
import { SelectField } from '../ui/field.tsx'

const STYLES: Record<Style, string> = {
  standard: 'Standard',
  '3-6-9': '3-6-9: those frames are strikes',
  baker: 'Baker: one line, frames in turn',
}

export const StyleField = (props: { value: Style; hint?: string; onStyle(style: Style): void }) => (
  <SelectField
    label="Format"
    value={props.value}
    hint={props.hint}
    onChange={(event) => props.onStyle(event.target.value as Style)}
  >
    {Object.entries(STYLES).map(([style, words]) => (
      <option key={style} value={style}>
        {words}
      </option>
    ))}
  </SelectField>
)
