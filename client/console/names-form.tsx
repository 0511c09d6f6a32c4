import { type FormEvent, useState } from 'react'
import { MAX_BOWLERS, MAX_NAME_LENGTH } from '../../shared/lane/limits.ts'
import { Alert } from '../ui/alert.tsx'
import { Field } from '../ui/field.tsx'
import { useAction } from '../ui/use-action.ts'

interface Props {
  first: string[]
  action: string
  /** The names in their places, trimmed. A place that was left empty is ''. */
  onNames(names: string[]): Promise<void>
}

/** A field for each bowler, and always one more. */
export function NamesForm({ first, action, onNames }: Props) {
  const [typed, setTyped] = useState(first)
  const { run, busy, error } = useAction()
  const names = typed.at(-1) === '' || typed.length >= MAX_BOWLERS ? typed : [...typed, '']
  const submit = (event: FormEvent) => {
    event.preventDefault()
    run(() => onNames(names.map((name) => name.trim())))
  }
  return (
    <form className="stack" onSubmit={submit}>
      {[...names.keys()].map((place) => (
        <Field
          key={place}
          label={`Bowler ${place + 1}`}
          value={names[place]}
          maxLength={MAX_NAME_LENGTH}
          autoCapitalize="words"
          autoComplete="off"
          onChange={(event) => setTyped(names.with(place, event.target.value))}
        />
      ))}
      <Alert>{error}</Alert>
      <button type="submit" className="button large primary" disabled={busy || !names.some((name) => name.trim())}>
        {action}
      </button>
    </form>
  )
}
