import { useState } from 'react'
import { changeAlley } from '../../../shared/api/alley.ts'
import { HOUR } from '../../../shared/time.ts'
import { AlleyFields } from '../../alley/alley-fields.tsx'
import { call } from '../../live/call.ts'
import { SelectField } from '../../ui/field.tsx'
import { useAlley, useClock } from '../shell/alley.ts'
import { SavingCard } from './saving-card.tsx'

const MORNING_HOURS = Array.from({ length: 13 }, (_, hour) => hour)

const timeIn = (timeZone: string, time: number) =>
  new Date(time).toLocaleTimeString([], { timeZone, timeStyle: 'short' })

export function AlleyCard() {
  const alley = useAlley()
  const clock = useClock()
  const [draft, setDraft] = useState({ name: alley.name, lanes: String(alley.lanes) })
  const [timeZone, setTimeZone] = useState(alley.timeZone)
  const [dayStartsAt, setDayStartsAt] = useState(alley.dayStartsAt)
  const zones = [...new Set([alley.timeZone, ...Intl.supportedValuesOf('timeZone')])].sort()
  const save = () => call(changeAlley, { name: draft.name, lanes: Number(draft.lanes), timeZone, dayStartsAt })
  return (
    <SavingCard title="The alley" action="Save" onSave={save}>
      <AlleyFields value={draft} onChange={setDraft} />
      <SelectField
        label="Time zone"
        hint={`It is ${timeIn(timeZone, clock.now())} there.`}
        value={timeZone}
        onChange={(event) => setTimeZone(event.target.value)}
      >
        {zones.map((zone) => (
          <option key={zone} value={zone}>
            {zone.replaceAll('_', ' ')}
          </option>
        ))}
      </SelectField>
      <SelectField
        label="The business day starts at"
        hint="Lanes opened before this hour belong to the night before."
        value={dayStartsAt}
        onChange={(event) => setDayStartsAt(Number(event.target.value))}
      >
        {MORNING_HOURS.map((hour) => (
          <option key={hour} value={hour}>
            {timeIn('UTC', hour * HOUR)}
          </option>
        ))}
      </SelectField>
    </SavingCard>
  )
}
