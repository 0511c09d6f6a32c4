import type { Ruling } from '../../../shared/league/schemas.ts'
import { PERFECT_GAME } from '../../../shared/scoring/format.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { Field, SelectField } from '../../ui/field.tsx'
import { BowlerOptions } from '../editing/bowler-options.tsx'
import { type Entries, Form, NumberField, WeekField } from '../editing/form.tsx'
import { PointsFields, pointsIn } from '../editing/points-fields.tsx'
import { useEdits } from '../editing/use-edits.ts'
import { useLeague } from '../league-context.ts'

function PointsRulingFields() {
  const { teams, latestWeek } = useLeague()
  return (
    <>
      <p className="muted">These replace one team's points for one week. Its opponent's need a ruling of their own.</p>
      <SelectField label="Team" name="team" required>
        {teams.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <WeekField label="Week" name="week" required defaultValue={latestWeek} />
      <div className="grid fields">
        <PointsFields />
      </div>
    </>
  )
}

const AverageRulingFields = () => (
  <>
    <SelectField label="Bowler" name="bowler" required>
      <BowlerOptions />
    </SelectField>
    <NumberField label="Average" name="average" required max={PERFECT_GAME} />
    <div className="grid fields">
      <WeekField label="From" name="week" required defaultValue={useLeague().nextWeek} />
      <WeekField label="To" name="lastWeek" none="The end" />
    </div>
  </>
)

function rulingIn(entries: Entries, type: Ruling['type']): Ruling {
  const number = (name: string) => entries.number(name) ?? 0
  const both = { week: number('week'), reason: entries.text('reason') }
  return type === 'points'
    ? { type, ...both, team: number('team'), ...pointsIn(entries) }
    : { type, ...both, bowler: number('bowler'), average: number('average'), lastWeek: entries.number('lastWeek') }
}

export function RulingDialog({ type, onClose }: { type: Ruling['type']; onClose(): void }) {
  const { save, error } = useEdits()
  const rule = (entries: Entries) =>
    save([{ type: 'ruling', ruling: rulingIn(entries, type) }], { review: true, onSaved: onClose })
  return (
    <Dialog title={type === 'points' ? 'A ruling on points' : 'A ruling on an average'} onClose={onClose}>
      <Form submit="See what changes" error={error} onSubmit={rule}>
        {type === 'points' ? <PointsRulingFields /> : <AverageRulingFields />}
        <Field label="Grounds" name="reason" required maxLength={500} hint="Readers of the league's page see this." />
      </Form>
    </Dialog>
  )
}
