import { useState } from 'react'
import { addSensor } from '../../../shared/api/screens.ts'
import { lanUrl } from '../../alley/lan-url.ts'
import { useWrite } from '../../live/queries.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { Field } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'
import { useAlley } from '../shell/alley.ts'
import { LanesField } from './lanes-field.tsx'

export function AddSensor({ onClose }: { onClose(): void }) {
  const { addresses } = useAlley()
  const [lane, setLane] = useState(1)
  const add = useWrite(addSensor)
  return (
    <Dialog title="Add a sensor" onClose={onClose}>
      {add.data ? (
        <>
          <Field
            label={`Key for lane ${lane}`}
            hint="Copy it now. Pinfall cannot show it again."
            readOnly
            autoFocus
            value={add.data.token}
            onFocus={(event) => event.target.select()}
          />
          <p>
            The sensor posts each ball to <code>{lanUrl(`/api/v1/lanes/${lane}/commands`, addresses)}</code> with the
            header <code>Authorization: Bearer</code> and this key.
          </p>
          <div className="row end">
            <button type="button" className="button primary" onClick={onClose}>
              Done
            </button>
          </div>
        </>
      ) : (
        <Form action="Make a key" onSubmit={() => add.mutateAsync({ lane })}>
          <p>A pin camera or a sensor enters balls by itself, with a key that works on one lane.</p>
          <LanesField noPairs value={[lane]} onChange={([chosen = lane]) => setLane(chosen)} />
        </Form>
      )}
    </Dialog>
  )
}
