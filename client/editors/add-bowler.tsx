import { type FormEvent, useState } from 'react'
import type { CommandOf } from '../../shared/lane/commands.ts'
import { isBegun, whoIsUp } from '../../shared/lane/game.ts'
import { MAX_NAME_LENGTH } from '../../shared/lane/limits.ts'
import { Alert } from '../ui/alert.tsx'
import { Check, Field } from '../ui/field.tsx'
import { useAction } from '../ui/use-action.ts'
import type { EditorProps } from './send.ts'

type Join = NonNullable<CommandOf<'add'>['join']>

export function AddBowler({ party, send }: EditorProps) {
  const [name, setName] = useState('')
  const [join, setJoin] = useState<Join>('catchUp')
  const { run, busy, error } = useAction()
  const game = party.current
  const up = isBegun(game) && game.style !== 'baker' ? whoIsUp(game) : null
  const removed = game.lines.filter((line) => line.left)
  const add = (bowler: CommandOf<'add'>['bowler']) => send({ type: 'add', bowler, ...(up && { join }) })
  const submit = (event: FormEvent) => {
    event.preventDefault()
    run(() => add({ name }).then(() => setName('')))
  }
  const choice = (value: Join, label: string) => (
    <Check type="radio" name="join" label={label} checked={join === value} onChange={() => setJoin(value)} />
  )
  return (
    <form className="stack tight" onSubmit={submit}>
      <div className="row bottom">
        <Field
          className="grow"
          label={party.match ? 'Add a pacer' : 'Add a bowler'}
          value={name}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="off"
          onChange={(event) => setName(event.target.value)}
        />
        <button type="submit" className="button primary" disabled={busy || !name.trim()}>
          Add
        </button>
      </div>
      {up && name && (
        <fieldset className="stack tight" aria-label="When they start">
          {choice('catchUp', 'Catches up from frame 1')}
          {choice('currentFrame', `Joins at frame ${up.frame}`)}
          {choice('nextGame', 'Waits for the next game')}
        </fieldset>
      )}
      {removed.map(({ seat: { id, name: leaver, handicap, noTap, bumpers } }) => (
        <button
          key={id}
          type="button"
          className="button"
          onClick={() => run(() => add({ id, handicap, noTap, bumpers }))}
        >
          Bring back <bdi className="truncate">{leaver}</bdi>
        </button>
      ))}
      <Alert>{error}</Alert>
    </form>
  )
}
