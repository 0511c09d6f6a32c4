import { clashOn } from '../../../shared/floor/holds.ts'
import { lanesInWords, parseLanes } from '../../../shared/floor/lane-list.ts'
import type { LaneStatus } from '../../../shared/floor/schemas.ts'
import { Alert } from '../../ui/alert.tsx'
import { Field, SelectField } from '../../ui/field.tsx'
import { useClock } from '../shell/alley.ts'
import { useFloor } from './context.ts'
import { STATUS_WORDS } from './words.ts'

export const isEmpty = ({ status }: LaneStatus): boolean => status === 'free' || status === 'held'

/** The lane that was asked for if it is among the choices, else the first that is free. */
export const choiceOf = (choices: LaneStatus[], wanted?: number): number | undefined =>
  (choices.find(({ lane }) => lane === wanted) ?? choices.find(({ status }) => status === 'free') ?? choices[0])?.lane

interface ChoiceProps {
  label: string
  choices: LaneStatus[]
  lane: number | undefined
  onLane(lane: number): void
}

export function LaneChoice({ label, choices, lane, onLane }: ChoiceProps) {
  if (choices.length === 0) return <Alert tone="warn">No lane is free just now.</Alert>
  return (
    <SelectField label={label} value={lane} onChange={(event) => onLane(Number(event.target.value))}>
      {choices.map(({ lane: number, status }) => (
        <option key={number} value={number}>
          Lane {number}
          {status !== 'free' && ` (${STATUS_WORDS[status].toLowerCase()})`}
        </option>
      ))}
    </SelectField>
  )
}

interface ListProps {
  text: string
  onText(text: string): void
  /** What an empty field means. Without it, lanes must be named. */
  whenEmpty?: string
}

export function LanesField({ text, onText, whenEmpty }: ListProps) {
  const lanes = parseLanes(text, useFloor().lanes.length)
  const fault = text.trim() && !lanes.ok ? lanes.error : ''
  return (
    <Field
      ref={(input) => input?.setCustomValidity(fault)}
      className="grow"
      label="Lanes"
      hint="Such as 3, or 1-4, 7"
      error={/[-–]\s*$/.test(text) ? null : fault}
      required={!whenEmpty}
      placeholder={whenEmpty}
      autoComplete="off"
      value={text}
      onChange={(event) => onText(event.target.value)}
    />
  )
}

/** Says so when a party that stays until then would run into a hold. The desk may go ahead all the same. */
export function HoldWarning({ lanes, until, except }: { lanes: number[]; until: number; except?: number }) {
  const { bookings, now } = useFloor()
  const clock = useClock()
  const lines = bookings.flatMap((booking) => {
    const held = lanes.filter((lane) => booking.id !== except && clashOn([booking], lane, now, until))
    return held.length > 0 ? `${booking.title} has ${lanesInWords(held)} from ${clock.time(booking.from)}.` : []
  })
  return <Alert tone="warn">{lines.join('\n')}</Alert>
}
