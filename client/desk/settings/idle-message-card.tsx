import { useState } from 'react'
import { floorTopic } from '../../../shared/api/floor.ts'
import { setIdleMessage } from '../../../shared/api/notices.ts'
import { MAX_TEXT_LENGTH } from '../../../shared/floor/limits.ts'
import { call } from '../../live/call.ts'
import { useTopic } from '../../live/hooks.ts'
import { Field } from '../../ui/field.tsx'
import { SavingCard } from './saving-card.tsx'

export function IdleMessageCard() {
  const saved = useTopic(floorTopic)?.idleMessage
  const [typed, setTyped] = useState<string>()
  const text = typed ?? saved ?? ''
  return (
    <SavingCard title="Free lanes" action="Save" onSave={() => call(setIdleMessage, { text })}>
      <Field
        label="What their overheads say"
        placeholder="Leagues start in September. Ask at the desk!"
        maxLength={MAX_TEXT_LENGTH}
        value={text}
        onChange={(event) => setTyped(event.target.value)}
      />
    </SavingCard>
  )
}
