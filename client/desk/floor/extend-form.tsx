import { useState } from 'react'
import { expectedStay } from '../../../shared/floor/pace.ts'
import { MOST_BOUGHT } from '../../../shared/lane/limits.ts'
import type { EditorProps } from '../../editors/send.ts'
import { Field } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'
import { useClock } from '../shell/alley.ts'
import { useFloor } from './context.ts'
import { HoldWarning } from './lane-fields.tsx'

/** Adds more of what the party bought: time if it plays by time, else games. */
export function ExtendForm({ party, send, onDone }: EditorProps & { onDone(): void }) {
  const { lanes, now } = useFloor()
  const clock = useClock()
  const { until, games = party.current.number } = party.limit
  const isByTime = until !== undefined
  const [amount, setAmount] = useState(isByTime ? '30' : '1')
  const bought = isByTime ? { minutes: Number(amount) } : { games: Number(amount) }
  const from = isByTime ? Math.max(until, clock.now()) : (lanes[party.lane - 1]?.freeAt ?? now)
  const end = from + (Number(amount) > 0 ? expectedStay({ bowlers: party.seats.length, lanes: 1, ...bought }) : 0)
  return (
    <Form action="Extend" onSubmit={() => send({ type: 'extend', ...bought }).then(onDone)}>
      <Field
        label={isByTime ? 'Minutes to add' : 'Games to add'}
        hint={isByTime ? `Their time will end at ${clock.time(end)}.` : `That makes ${games + Number(amount)} in all.`}
        type="number"
        required
        min={1}
        max={isByTime ? MOST_BOUGHT.minutes : MOST_BOUGHT.games}
        value={amount}
        onChange={(event) => setAmount(event.target.value.slice(0, 4))}
      />
      <HoldWarning lanes={[party.lane]} until={end} />
    </Form>
  )
}
