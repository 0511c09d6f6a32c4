import { useState } from 'react'
import type { EditRequest } from '../../../shared/league/edit-schemas.ts'
import type { Week } from '../../../shared/league/schemas.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { Check, Field } from '../../ui/field.tsx'
import { Action, type Entries, Form } from '../editing/form.tsx'
import { useEdits } from '../editing/use-edits.ts'
import { useLeague } from '../league-context.ts'
import { matchesOf } from '../sheets/schedule-page.tsx'
import { type Pairing, Pairings } from './pairings.tsx'

const unpaired = (pairing: Pairing): Pairing => ({ ...pairing, teams: [null, null] })

export function WeekDialog({ week, onClose }: { week: Week; onClose(): void }) {
  const league = useLeague()
  const { save, error } = useEdits()
  const { number } = week
  const isNew = !league.weeks.some((other) => other.number === number)
  const matches = matchesOf(league, isNew ? number - 1 : number)
  const [pairings, setPairings] = useState<Pairing[]>(
    isNew ? matches.map(({ lane, teams }) => unpaired({ lane, teams })) : matches,
  )
  const [positionRound, setPositionRound] = useState(week.positionRound ?? false)
  const isTentative = !isNew && matches.some((match) => match.tentative)
  const byPosition = positionRound && (isTentative || !week.positionRound)

  function submit({ text, has }: Entries) {
    const kept = byPosition ? pairings.map(unpaired) : pairings.filter(({ teams }) => teams.some(Boolean))
    const edited = { number, date: text('date') || null, positionRound, restartsPoints: has('restartsPoints') }
    save(
      [
        { type: 'week', week: edited },
        { type: 'matches', week: number, matches: kept },
      ],
      { onSaved: onClose },
    )
  }
  const action = (label: string, edit: EditRequest, look = 'quiet') => (
    <Action look={look} onClick={() => save([edit], { review: true, onSaved: onClose })}>
      {label}
    </Action>
  )
  const others = !isNew && (
    <>
      {isTentative && action('Freeze the pairs', { type: 'pair', week: number })}
      {week.date && action('No bowling on this date', { type: 'skipDate', week: number })}
      {action('Remove the week', { type: 'removeWeek', week: number }, 'quiet danger push')}
    </>
  )
  return (
    <Dialog title={`Week ${number}`} wide onClose={onClose}>
      <Form submit="Save the week" error={error} beside={others} onSubmit={submit}>
        <div className="row bottom">
          <Field label="Date" name="date" type="date" defaultValue={week.date ?? ''} />
          <Check label="Position round" checked={positionRound} onChange={() => setPositionRound(!positionRound)} />
          <Check label="Points restart" name="restartsPoints" defaultChecked={week.restartsPoints} />
        </div>
        <Pairings pairings={pairings} byPosition={byPosition} onChange={setPairings} />
      </Form>
    </Dialog>
  )
}
