import { useState } from 'react'
import { expectedStay } from '../../../shared/floor/pace.ts'
import { MAX_BOWLERS, MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import type { Style } from '../../../shared/lane/terms.ts'
import { BowlerPicker, type Picked } from '../../editors/bowler-picker.tsx'
import { StyleField } from '../../editors/style-field.tsx'
import { unnamed } from '../../editors/unnamed.ts'
import { Field } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'
import { useFloor } from './context.ts'
import { Entrants, type Listed } from './entrants.tsx'
import { HoldWarning } from './lane-fields.tsx'
import { type Bought, boughtBy, TermsFields, termsOf } from './terms-fields.tsx'
import { useCommand } from './use-command.ts'

/** What is already known of a party, from the waiting list or a hold. */
export interface Expected extends Bought {
  title?: string
  lanes?: number[]
  hold?: number
}

export function OpenForm(props: { lane: number | undefined; expected?: Expected; onOpened(): unknown }) {
  const { lane, expected, onOpened } = props
  const { now } = useFloor()
  const command = useCommand()
  const [entrants, setEntrants] = useState<Listed[]>([])
  const [typed, setTyped] = useState('')
  const [title, setTitle] = useState(expected?.title ?? '')
  const [terms, setTerms] = useState(termsOf(expected))
  const [style, setStyle] = useState<Style>('standard')
  const isFull = entrants.length >= MAX_BOWLERS
  const add = (picked: Picked) => setEntrants([...entrants, { ...picked, key: (entrants.at(-1)?.key ?? 0) + 1 }])

  async function open() {
    const listed = entrants.map(({ key: _key, ...entrant }) => entrant)
    const bowlers = typed.trim() ? [...listed, { name: typed }] : listed
    if (bowlers.length === 0 || lane === undefined) throw new Error('Name at least one bowler.')
    await command(lane, { type: 'open', bowlers, style, title: title.trim() || undefined, ...boughtBy(terms) })
    await onOpened()
  }

  const stay = expectedStay({ bowlers: entrants.length || 1, lanes: 1, ...boughtBy(terms) })
  return (
    <Form action={lane ? `Open lane ${lane}` : 'Open'} disabled={!lane} onSubmit={open}>
      <div className="row top">
        <div className="grow">
          <BowlerPicker
            label="Add a bowler"
            hint={isFull ? `A lane takes ${MAX_BOWLERS} bowlers.` : 'Enter adds the name. Enter again opens the lane.'}
            newAs="Walk-in"
            readOnly={isFull}
            without={entrants.flatMap(({ id }) => id ?? [])}
            onText={setTyped}
            onPick={add}
          />
        </div>
        <button
          type="button"
          className="button beside-field"
          disabled={isFull}
          onClick={() => add(unnamed(entrants.length + 1))}
        >
          Add one unnamed
        </button>
      </div>
      <Entrants entrants={entrants} onChange={setEntrants} />
      <div className="row top">
        <TermsFields terms={terms} onChange={setTerms} />
        <StyleField value={style} onStyle={setStyle} />
        <Field
          className="grow"
          label="Party name"
          placeholder="Optional"
          maxLength={MAX_NAME_LENGTH}
          value={title}
          onChange={(event) => setTitle(event.target.value)}
        />
      </div>
      <HoldWarning lanes={lane ? [lane] : []} until={now + stay} except={expected?.hold} />
    </Form>
  )
}
