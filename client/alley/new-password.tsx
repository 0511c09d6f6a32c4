import { useState } from 'react'
import { passwordSchema } from '../../shared/api/access.ts'
import { Field } from '../ui/field.tsx'

const shortest = passwordSchema.minLength ?? undefined

/** A password that is typed twice. Its form cannot be sent until the two agree. */
export function NewPassword({
  label,
  value,
  onChange,
}: {
  label: string
  value: string
  onChange(value: string): void
}) {
  const [again, setAgain] = useState('')
  const mismatch = again === value ? '' : 'The two passwords are not the same.'
  return (
    <>
      <Field
        label={label}
        hint={`At least ${shortest} characters. Everyone who works the desk shares it.`}
        type="password"
        autoComplete="new-password"
        required
        minLength={shortest}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <Field
        ref={(input) => input?.setCustomValidity(mismatch)}
        label="The same again"
        error={value.startsWith(again) ? null : mismatch}
        type="password"
        autoComplete="new-password"
        required
        value={again}
        onChange={(event) => setAgain(event.target.value)}
      />
    </>
  )
}
