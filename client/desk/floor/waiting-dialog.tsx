import { useState } from 'react'
import { addWaiting } from '../../../shared/api/floor.ts'
import { lanesInWords } from '../../../shared/floor/lane-list.ts'
import { MAX_TEXT_LENGTH } from '../../../shared/floor/limits.ts'
import { offersFor } from '../../../shared/floor/waiting.ts'
import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import { call } from '../../live/call.ts'
import { Alert } from '../../ui/alert.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Field } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'
import { useFloor } from './context.ts'
import { boughtBy, TermsFields, termsOf } from './terms-fields.tsx'
import { waitInWords } from './words.ts'

export function WaitingDialog({ onClose }: { onClose(): void }) {
  const floor = useFloor()
  const [draft, setDraft] = useState({ name: '', bowlers: '4', lanes: '1', note: '' })
  const [terms, setTerms] = useState(termsOf())
  const bind = (field: keyof typeof draft) => ({
    value: draft[field],
    onChange: (event: { target: { value: string } }) => setDraft({ ...draft, [field]: event.target.value }),
  })
  const count = (text: string) => Math.max(1, Math.floor(Number(text)))
  const wish = { ...draft, bowlers: count(draft.bowlers), lanes: count(draft.lanes), ...boughtBy(terms) }
  const offer = offersFor({ ...floor, waiting: [...floor.waiting, { ...wish, id: 0, since: floor.now }] }).at(-1)
  return (
    <Dialog title="Add to the waiting list" onClose={onClose}>
      <Form action="Add to the list" onSubmit={() => call(addWaiting, wish).then(onClose)}>
        <Field label="Name" required maxLength={MAX_NAME_LENGTH} autoComplete="off" {...bind('name')} />
        <div className="row top">
          <Field className="count" label="Bowlers" type="number" required min={1} max={999} {...bind('bowlers')} />
          <Field
            className="count"
            label="Lanes"
            type="number"
            required
            min={1}
            max={floor.lanes.length}
            {...bind('lanes')}
          />
          <TermsFields terms={terms} onChange={setTerms} />
        </div>
        <Field
          label="Note"
          placeholder="A phone number, or where they will be"
          maxLength={MAX_TEXT_LENGTH}
          {...bind('note')}
        />
        <Alert tone={offer ? 'info' : 'warn'}>
          {offer
            ? `${waitInWords(offer.at - floor.now)}, on ${lanesInWords(offer.lanes)}.`
            : 'The alley does not have that many working lanes side by side.'}
        </Alert>
      </Form>
    </Dialog>
  )
}
