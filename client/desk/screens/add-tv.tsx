import { useState } from 'react'
import { assignCode } from '../../../shared/api/screens.ts'
import { lanUrl } from '../../alley/lan-url.ts'
import { useWrite } from '../../live/queries.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { Check, Field } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'
import { useAlley } from '../shell/alley.ts'
import { LanesField } from './lanes-field.tsx'

export function AddTv({ lane, onClose }: { lane: number; onClose(): void }) {
  const { addresses } = useAlley()
  const [code, setCode] = useState('')
  const [lanes, setLanes] = useState([lane])
  const [isConsole, setConsole] = useState(false)
  const assign = useWrite(assignCode, onClose)
  const submit = () => assign.mutateAsync({ code, lanes, kind: isConsole ? 'tablet' : 'overhead' })
  return (
    <Dialog title="Add a TV" onClose={onClose}>
      <Form action="Add" onSubmit={submit}>
        <p>
          Open <b>{lanUrl('', addresses)}</b> in the TV's browser. It shows a code.
        </p>
        <Field
          label="Code on the screen"
          className="screen-code-field"
          autoComplete="off"
          spellCheck={false}
          required
          maxLength={12}
          value={code}
          onChange={(event) => setCode(event.target.value)}
        />
        <LanesField value={lanes} onChange={setLanes} />
        <Check
          label="It is a tablet that will keep score"
          checked={isConsole}
          onChange={(event) => setConsole(event.target.checked)}
        />
      </Form>
    </Dialog>
  )
}
