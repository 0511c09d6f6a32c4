import { useState } from 'react'
import { addHold, changeHold, releaseHold } from '../../../shared/api/floor.ts'
import { businessDay, isAfterMidnight, wallClock } from '../../../shared/floor/day.ts'
import { makeLanes, parseLanes } from '../../../shared/floor/lane-list.ts'
import type { Hold } from '../../../shared/floor/schemas.ts'
import { MAX_NAME_LENGTH, MOST_BOUGHT } from '../../../shared/lane/limits.ts'
import { HOUR } from '../../../shared/time.ts'
import { call } from '../../live/call.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Check, Field } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'
import { useAlley, useClock } from '../shell/alley.ts'
import { LanesField } from './lane-fields.tsx'

export function HoldDialog({ hold, onClose }: { hold?: Hold; onClose(): void }) {
  const alley = useAlley()
  const soon = useClock().now() + HOUR
  const [title, setTitle] = useState(hold?.title ?? '')
  const [laneText, setLaneText] = useState(makeLanes(hold?.lanes ?? []))
  const [day, setDay] = useState(hold?.day ?? businessDay(soon, alley))
  const [at, setAt] = useState(hold?.at ?? `${wallClock(soon, alley).slice(0, 2)}:00`)
  const [minutes, setMinutes] = useState(String(hold?.minutes ?? 120))
  const [weekly, setWeekly] = useState(hold?.weekly ?? false)
  const release = useWrite(releaseHold, onClose)

  async function save() {
    const lanes = parseLanes(laneText, alley.lanes)
    if (!lanes.ok) throw new Error(lanes.error)
    const fields = { title, lanes: lanes.value, day, at, minutes: Number(minutes), weekly }
    await (hold ? call(changeHold, { ...fields, id: hold.id }) : call(addHold, fields))
    onClose()
  }

  const releases = hold && (
    <>
      <button type="button" className="button danger" onClick={() => release.mutate({ id: hold.id })}>
        {hold.weekly ? 'Release for good' : 'Release'}
      </button>
      {hold.weekly && (
        <button type="button" className="button" onClick={() => release.mutate({ id: hold.id, once: true })}>
          Skip once
        </button>
      )}
    </>
  )
  return (
    <Dialog title={hold ? 'Change a hold' : 'Hold lanes'} onClose={onClose}>
      <Form action={hold ? 'Save' : 'Hold the lanes'} beside={releases} onSubmit={save}>
        <div className="row top">
          <Field
            className="grow"
            label="For"
            placeholder="A birthday, or a league"
            required
            maxLength={MAX_NAME_LENGTH}
            value={title}
            onChange={(event) => setTitle(event.target.value)}
          />
          <LanesField text={laneText} onText={setLaneText} />
        </div>
        <div className="row top">
          <Field
            className="grow"
            label="Day"
            type="date"
            required
            value={day}
            onChange={(event) => setDay(event.target.value)}
          />
          <Field label="From" type="time" required value={at} onChange={(event) => setAt(event.target.value)} />
          <Field
            className="count"
            label="Minutes"
            type="number"
            required
            min={1}
            max={MOST_BOUGHT.minutes}
            value={minutes}
            onChange={(event) => setMinutes(event.target.value)}
          />
        </div>
        <Alert tone="info">
          {isAfterMidnight(at, alley) && 'That is after midnight, at the end of that day’s business.'}
        </Alert>
        <Check label="Every week" checked={weekly} onChange={() => setWeekly(!weekly)} />
        <Alert>{release.error?.message}</Alert>
      </Form>
    </Dialog>
  )
}
