import { useState } from 'react'
import { useLocation } from 'wouter'
import { deleteLeague, editLeague, rollOverLeague } from '../../../shared/api/leagues.ts'
import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import { isBowling } from '../../../shared/league/books.ts'
import { planOf } from '../../../shared/league/plan-of.ts'
import { Card } from '../../books/editing/card.tsx'
import { Action, type Entries, Form } from '../../books/editing/form.tsx'
import { useEdits } from '../../books/editing/use-edits.ts'
import { useLeague } from '../../books/league-context.ts'
import { PlanFields, planIn } from '../../books/setup/plan-fields.tsx'
import { call } from '../../live/call.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Confirm } from '../../ui/confirm.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Check, Field } from '../../ui/field.tsx'
import { useAction } from '../../ui/use-action.ts'

function RollOverDialog({ onClose }: { onClose(): void }) {
  const league = useLeague()
  const [, go] = useLocation()
  const { run, busy, error } = useAction()
  const weeks = league.weeks.at(-1)?.number
  const start = { ...planOf(league, 1), firstWeek: 1, weeks, firstDate: undefined, skip: [] }
  const isBowledOut = league.matches.every(({ status }) => status === 'final')
  async function submit(entries: Entries) {
    const season = entries.text('season') || undefined
    if (entries.has('close')) await call(editLeague, { league: league.id, edits: [{ type: 'close', closed: true }] })
    const { id } = await call(rollOverLeague, { league: league.id, season, plan: planIn(entries) })
    go(`~/desk/leagues/${id}/teams`)
  }
  return (
    <Dialog title="The next season" wide onClose={onClose}>
      <Form submit="Start the season" error={error} onSubmit={(entries) => busy || run(() => submit(entries))}>
        <p>It has this season's rules and teams, and its final averages as entering averages.</p>
        <Field
          label="Season"
          name="season"
          maxLength={MAX_NAME_LENGTH}
          hint="Left empty, it is the years of the schedule"
        />
        <PlanFields start={start} teams={league.teams.filter((team) => isBowling(team, weeks ?? 1)).length} />
        {!league.closed && (
          <Check
            name="close"
            label={`Close ${league.season}, so that nothing in it changes`}
            defaultChecked={isBowledOut}
          />
        )}
      </Form>
    </Dialog>
  )
}

function DeleteDialog({ onClose }: { onClose(): void }) {
  const { id, name, season } = useLeague()
  const [, go] = useLocation()
  const remove = useWrite(deleteLeague, () => go('~/desk/leagues'))
  return (
    <Confirm
      title="Delete this season?"
      action="Delete it"
      onConfirm={() => remove.mutateAsync({ league: id })}
      onClose={onClose}
    >
      <p>
        The teams, rules and schedule of <bdi>{name}</bdi>, <bdi>{season}</bdi>, go for good. Its bowlers stay on file.
      </p>
    </Confirm>
  )
}

export function SeasonCard() {
  const { closed, latestWeek } = useLeague()
  const { save, error } = useEdits()
  const [asking, setAsking] = useState<'next' | 'delete' | null>(null)
  return (
    <Card title="Season">
      <p>A closed season can be read and printed, and nothing in it changes until it is reopened.</p>
      <Alert>{error}</Alert>
      <div className="row">
        <Action onClick={() => save([{ type: 'close', closed: !closed }], { review: false })}>
          {closed ? 'Reopen the season' : 'Close the season'}
        </Action>
        <Action onClick={() => setAsking('next')}>Start the next season</Action>
        {latestWeek === 0 && (
          <Action look="quiet danger" onClick={() => setAsking('delete')}>
            Delete
          </Action>
        )}
      </div>
      {asking === 'next' && <RollOverDialog onClose={() => setAsking(null)} />}
      {asking === 'delete' && <DeleteDialog onClose={() => setAsking(null)} />}
    </Card>
  )
}
