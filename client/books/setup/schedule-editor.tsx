import { useState } from 'react'
import { isBowling } from '../../../shared/league/books.ts'
import { planOf } from '../../../shared/league/plan-of.ts'
import type { Week } from '../../../shared/league/schemas.ts'
import { shiftDay } from '../../../shared/time.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { Action, type Entries, Form } from '../editing/form.tsx'
import { useEdits } from '../editing/use-edits.ts'
import { useLeague } from '../league-context.ts'
import { SchedulePage } from '../sheets/schedule-page.tsx'
import { PlanFields, planIn } from './plan-fields.tsx'
import { WeekDialog } from './week-dialog.tsx'

function PlanDialog({ onClose }: { onClose(): void }) {
  const league = useLeague()
  const { save, error } = useEdits()
  const start = planOf(league, league.latestWeek + 1)
  const draw = (entries: Entries) => save([{ type: 'schedule', plan: planIn(entries) }], { onSaved: onClose })
  return (
    <Dialog title="Draw the schedule" wide onClose={onClose}>
      <Form submit="Draw it" error={error} onSubmit={draw}>
        {league.weeks.length > 0 && (
          <p>This replaces every week from the one that it starts at, changes made by hand included.</p>
        )}
        <PlanFields start={start} teams={league.teams.filter((team) => isBowling(team, league.nextWeek)).length} />
      </Form>
    </Dialog>
  )
}

export function ScheduleEditor() {
  const { weeks } = useLeague()
  const [editing, setEditing] = useState<Week | 'plan' | null>(null)
  const close = () => setEditing(null)
  const last = weeks.at(-1)
  const controls = (
    <>
      <Action look={last ? 'small' : 'small primary'} onClick={() => setEditing('plan')}>
        {last ? 'Draw it again' : 'Draw the schedule'}
      </Action>
      {last && (
        <Action
          look="small"
          onClick={() => setEditing({ number: last.number + 1, date: last.date && shiftDay(last.date, 7) })}
        >
          Add a week
        </Action>
      )}
    </>
  )
  const edit = (week: Week) => (
    <Action look="small quiet push" aria-label={`Edit week ${week.number}`} onClick={() => setEditing(week)}>
      Edit
    </Action>
  )
  return (
    <>
      <SchedulePage controls={controls} action={edit} />
      {editing === 'plan' ? <PlanDialog onClose={close} /> : editing && <WeekDialog week={editing} onClose={close} />}
    </>
  )
}
