import { useState } from 'react'
import { sendMessage, withdrawMessage } from '../../../shared/api/notices.ts'
import { lanesInWords, parseLanes } from '../../../shared/floor/lane-list.ts'
import { MAX_TEXT_LENGTH } from '../../../shared/floor/limits.ts'
import { call } from '../../live/call.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Field, SelectField } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'
import { useClock } from '../shell/alley.ts'
import { useFloor } from './context.ts'
import { LanesField } from './lane-fields.tsx'
import { duration } from './words.ts'

const SHOWN_FOR = [1, 2, 5, 15, 60, 240]

function Showing() {
  const { messages } = useFloor()
  const clock = useClock()
  const withdraw = useWrite(withdrawMessage)
  if (messages.length === 0) return null
  return (
    <>
      <h3>Showing now</h3>
      <ul className="plain entries">
        {messages.map(({ id, lanes, text, until }) => (
          <li key={id}>
            <div className="grow">
              <bdi>{text}</bdi>
              <p className="small muted">
                On {lanes ? lanesInWords(lanes) : 'all lanes'} until {clock.time(until)}
              </p>
            </div>
            <button type="button" className="button small" onClick={() => withdraw.mutate({ id })}>
              Take down
            </button>
          </li>
        ))}
      </ul>
      <Alert>{withdraw.error?.message}</Alert>
    </>
  )
}

export function MessageDialog({ lane, onClose }: { lane?: number; onClose(): void }) {
  const [text, setText] = useState('')
  const [laneText, setLaneText] = useState(String(lane ?? ''))
  const [minutes, setMinutes] = useState(2)
  const parsed = parseLanes(laneText, useFloor().lanes.length)
  const lanes = parsed.ok ? parsed.value : undefined
  return (
    <Dialog title="Message to the lanes" onClose={onClose}>
      <Form
        action={laneText.trim() ? 'Send' : 'Send to all lanes'}
        onSubmit={() => call(sendMessage, { text, lanes, minutes }).then(onClose)}
      >
        <Field
          label="Message"
          placeholder="Your pizza is ready"
          required
          maxLength={MAX_TEXT_LENGTH}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <div className="row top">
          <LanesField text={laneText} onText={setLaneText} whenEmpty="All lanes" />
          <SelectField label="Show for" value={minutes} onChange={(event) => setMinutes(Number(event.target.value))}>
            {SHOWN_FOR.map((length) => (
              <option key={length} value={length}>
                {duration(length)}
              </option>
            ))}
          </SelectField>
        </div>
      </Form>
      <Showing />
    </Dialog>
  )
}
