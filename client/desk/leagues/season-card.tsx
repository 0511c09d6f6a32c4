import { useState } from 'react'
import { useLocation } from 'wouter'
import { deleteLeague, rollOverLeague } from '../../../shared/api/leagues.ts'
import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import { isBowling } from '../../../shared/league/books.ts'
import { planOf } from '../../../shared/league/plan-of.ts'
import { Card } from '../../books/editing/card.tsx'
import { Action, type Entries, Form } from '../../books/editing/form.tsx'
import { useEdits } from '../../books/editing/use-edits.ts'
import { useLeague } from '../../books/league-context.ts'
import { PlanFields, planIn } from '../../books/setup/plan-fields.tsx'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Field } from '../../ui/field.tsx'

function RollOverDialog({ onClose }: { onClose(): void }) {
  const league = useLeague()
  const [, go] = useLocation()
  const rollOver = useWrite(rollOverLeague, ({ id }) => go(`~/desk/leagues/${id}/teams`))
  const weeks = league.weeks.at(-1)?.number
  const start = { ...planOf(league, 1), firstWeek: 1, weeks, firstDate: undefined, skip: [] }
  const submit = (entries: Entries) =>
    rollOver.isPending ||
    rollOver.mutate({ league: league.id, season: entries.text('season') || undefined, plan: planIn(entries) })
  return (
    <Dialog title="The next season" wide onClose={onClose}>
      <Form submit="Start the season" error={rollOver.error?.message} onSubmit={submit}>
        <p>It has this season's rules and teams, and its final averages as entering averages.</p>
        <Field
          label="Season"
          name="season"
          maxLength={MAX_NAME_LENGTH}
          hint="Left empty, it is the years of the schedule"
        />
        <PlanFields start={start} teams={league.teams.filter((team) => isBowling(team, weeks ?? 1)).length} />
      </Form>
    </Dialog>
  )
}

function DeleteDialog({ onClose }: { onClose(): void }) {
  const { id, name, season } = useLeague()
  const [, go] = useLocation()
  const remove = useWrite(deleteLeague, () => go('~/desk/leagues'))
  return (
    <Dialog title="Delete this season?" onClose={onClose}>
      <p>
        The teams, rules and schedule of <bdi>{name}</bdi>, <bdi>{season}</bdi>, go for good. Its bowlers stay on file.
      </p>
      <Alert>{remove.error?.message}</Alert>
      <div className="row">
        <Action onClick={onClose}>Keep it</Action>
        <Action look="danger" onClick={() => remove.mutate({ league: id })}>
          Delete it
        </Action>
      </div>
    </Dialog>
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
