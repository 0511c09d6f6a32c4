import { useState } from 'react'
import { Link, useLocation } from 'wouter'
import { createLeague } from '../../../shared/api/leagues.ts'
import { plural } from '../../../shared/counts.ts'
import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import { DEFAULT_RULES } from '../../../shared/league/rules.ts'
import { Card } from '../../books/editing/card.tsx'
import { type Entries, Form } from '../../books/editing/form.tsx'
import { PlanFields, planIn } from '../../books/setup/plan-fields.tsx'
import { RuleFields } from '../../books/setup/rule-fields.tsx'
import { rulesIn } from '../../books/setup/rule-form.ts'
import { useWrite } from '../../live/queries.ts'
import { Field, TextField } from '../../ui/field.tsx'
import { useClock } from '../shell/alley.ts'

const USUAL_WEEKS = 32

export function NewLeague() {
  const [, go] = useLocation()
  const { today } = useClock()
  const [teams, setTeams] = useState<string[]>([])
  const create = useWrite(createLeague, ({ id }) => go(`/${id}/teams`))
  function submit(entries: Entries) {
    if (create.isPending) return
    create.mutate({
      name: entries.text('name'),
      season: entries.text('season') || undefined,
      rules: rulesIn(entries),
      teams: teams.map((name) => ({ name })),
      plan: teams.length > 1 ? planIn(entries) : undefined,
    })
  }
  const cancel = (
    <Link href="/" className="button quiet">
      Cancel
    </Link>
  )
  return (
    <Form
      className="stack new-league"
      submit="Create the league"
      error={create.error?.message}
      beside={cancel}
      onSubmit={submit}
    >
      <h1>New league</h1>
      <Card title="Name and teams">
        <div className="columns">
          <div className="stack">
            <Field label="League name" name="name" required autoFocus maxLength={MAX_NAME_LENGTH} />
            <Field
              label="Season"
              name="season"
              maxLength={MAX_NAME_LENGTH}
              hint="Left empty, it is the years of the schedule"
            />
          </div>
          <TextField
            label="Teams, one a line"
            rows={5}
            hint={`${plural(teams.length, 'team')}${teams.length % 2 ? ', and a bye' : ''}. Their bowlers come next.`}
            onChange={({ target }) => setTeams(target.value.split('\n').flatMap((name) => name.trim() || []))}
          />
        </div>
      </Card>
      <Card title="Scoring">
        <RuleFields start={DEFAULT_RULES} folded />
      </Card>
      <Card title="Schedule">
        {teams.length < 2 && <p className="muted">With fewer than two teams, the schedule is left for later.</p>}
        <PlanFields start={{ firstDate: today(), weeks: USUAL_WEEKS }} teams={teams.length} />
      </Card>
    </Form>
  )
}
