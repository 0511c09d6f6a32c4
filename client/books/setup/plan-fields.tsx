import { useState } from 'react'
import { alleyTopic } from '../../../shared/api/alley.ts'
import { MAX_LANES } from '../../../shared/lane/limits.ts'
import { type Plan, planSchema } from '../../../shared/league/edit-schemas.ts'
import { MAX_WEEKS } from '../../../shared/league/limits.ts'
import { pairsFor, roundLength, weeksOf } from '../../../shared/league/schedule.ts'
import { useTopic } from '../../live/hooks.ts'
import { Alert } from '../../ui/alert.tsx'
import { Field } from '../../ui/field.tsx'
import { type Entries, entriesOf, NumberField } from '../editing/form.tsx'
import { longDate, shortDate } from '../wording.ts'

const WEEK_LIST = { pattern: String.raw`[\d\s,]*`, title: 'Week numbers, such as 8, 16', placeholder: 'None' }

export function planIn({ text, number }: Entries): Plan {
  const weeksIn = (name: string) => (text(name).match(/\d+/g) ?? []).map(Number)
  return {
    firstWeek: number('firstWeek') ?? 1,
    firstDate: text('firstDate'),
    weeks: number('weeks') ?? 0,
    everyDays: number('everyDays') ?? 7,
    skip: text('skip').split(' ').filter(Boolean),
    firstLane: number('firstLane') ?? 1,
    positionRounds: weeksIn('positionRounds'),
    splits: weeksIn('splits'),
  }
}

/** The season's nights, each of which can be given up, and the dates that were. */
function Nights({ plan, onSkip }: { plan: Plan; onSkip(skip: string[]): void }) {
  const nights = weeksOf(plan).flatMap(({ date }) => date ?? [])
  const { skip } = plan
  return (
    <fieldset className="stack tight">
      <legend>Choose any date with no bowling</legend>
      <div className="nights-to-skip">
        {[...nights, ...skip].sort().map((date) => (
          <button
            key={date}
            type="button"
            aria-pressed={skip.includes(date)}
            onClick={() => onSkip(skip.includes(date) ? skip.filter((other) => other !== date) : [...skip, date])}
          >
            {shortDate(date)}
          </button>
        ))}
      </div>
      <p className="muted">
        Week {plan.firstWeek + plan.weeks - 1}, the last, is on {longDate(nights.at(-1))}.
      </p>
    </fieldset>
  )
}

/** How a schedule is to be drawn, for a form that `planIn` reads. */
export function PlanFields({ start, teams }: { start: Partial<Plan>; teams: number }) {
  const [draft, setDraft] = useState(start)
  const [skip, setSkip] = useState(start.skip ?? [])
  const plan = planSchema.safeParse({ ...draft, skip }).data
  const lanes = useTopic(alleyTopic)?.lanes ?? MAX_LANES
  const lastLane = (draft.firstLane ?? 1) + 2 * pairsFor(teams) - 1
  const weekCount = { required: true, min: 1, max: MAX_WEEKS }
  return (
    <fieldset
      className="stack"
      aria-label="Schedule"
      onChange={({ currentTarget: { form } }) => form && setDraft(planIn(entriesOf(form)))}
    >
      <div className="grid fields">
        <Field label="First night" name="firstDate" type="date" required defaultValue={start.firstDate} />
        <NumberField
          label="Weeks to bowl"
          name="weeks"
          {...weekCount}
          defaultValue={start.weeks}
          hint={teams > 1 && `All meet once in ${roundLength(teams)}`}
        />
        <NumberField label="First lane" name="firstLane" min={1} step={2} defaultValue={start.firstLane ?? 1} />
        <NumberField label="Days apart" name="everyDays" min={1} max={62} defaultValue={start.everyDays ?? 7} />
        <NumberField
          label="Starts at week"
          name="firstWeek"
          {...weekCount}
          defaultValue={start.firstWeek ?? 1}
          hint="Later than 1 in mid-season"
        />
        <Field
          label="Position rounds"
          name="positionRounds"
          {...WEEK_LIST}
          defaultValue={start.positionRounds?.join(', ')}
          hint="Weeks, such as 8, 16"
        />
        <Field
          label="Points restart in"
          name="splits"
          {...WEEK_LIST}
          defaultValue={start.splits?.join(', ')}
          hint="Weeks, for a split season"
        />
      </div>
      <input type="hidden" name="skip" value={skip.join(' ')} />
      {plan && <Nights plan={plan} onSkip={setSkip} />}
      <Alert tone="warn">
        {lastLane > lanes && `The matches run to lane ${lastLane}, and the alley has ${lanes}.`}
      </Alert>
    </fieldset>
  )
}
