import { useState } from 'react'
import { ruleDifference } from '../../../shared/league/edits/rulings.ts'
import { rulesOf } from '../../../shared/league/rules.ts'
import type { Rules } from '../../../shared/league/schemas.ts'
import { Alert } from '../../ui/alert.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Steps } from '../arithmetic.tsx'
import { Card } from '../editing/card.tsx'
import { Action, type Entries, Form, WeekField } from '../editing/form.tsx'
import { useEdits } from '../editing/use-edits.ts'
import { useLeague } from '../league-context.ts'
import { RuleFields } from './rule-fields.tsx'
import { changesInWords, rulesIn } from './rule-form.ts'

function RuleChanges() {
  const league = useLeague()
  const { save, error } = useEdits()
  if (league.ruleChanges.length === 0) return null
  return (
    <Card title="Changed during the season">
      <ul className="plain ruled">
        {league.ruleChanges.map(({ week }) => (
          <li key={week} className="row">
            <p className="grow">
              <b>From week {week}.</b> {changesInWords(rulesOf(league, week - 1), rulesOf(league, week)).join('; ')}
            </p>
            <Action look="small danger" onClick={() => save([{ type: 'dropRuleChange', week }], { review: true })}>
              Take back
            </Action>
          </li>
        ))}
      </ul>
      <Alert>{error}</Alert>
    </Card>
  )
}

export function RulesPage() {
  const league = useLeague()
  const { save, error } = useEdits()
  const [wanted, setWanted] = useState<Rules | null>(null)
  const [note, setNote] = useState('')
  const current = rulesOf(league, league.nextWeek)

  function change(rules: Rules, week: number) {
    const onSaved = () => {
      setWanted(null)
      setNote('Saved.')
    }
    save([{ type: 'rules', week, rules: ruleDifference(current, rules) }], { onSaved })
  }

  function submit(entries: Entries) {
    const rules = rulesIn(entries)
    if (changesInWords(current, rules).length === 0) setNote('No rule was changed.')
    else if (league.latestWeek > 0) setWanted(rules)
    else change(rules, 1)
  }

  return (
    <>
      <RuleChanges />
      <Card title={league.latestWeek > 0 ? `Rules for week ${league.nextWeek}` : 'Rules'}>
        <Form
          submit="Save the rules"
          error={wanted ? null : error}
          beside={<span role="status">{note}</span>}
          onChange={() => setNote('')}
          onSubmit={submit}
        >
          <RuleFields key={JSON.stringify(current)} start={current} />
        </Form>
      </Card>
      {wanted && (
        <Dialog title="From which week?" onClose={() => setWanted(null)}>
          <Form submit="Change the rules" error={error} onSubmit={({ number }) => change(wanted, number('week') ?? 1)}>
            <Steps lines={changesInWords(current, wanted)} />
            <WeekField
              label="From"
              name="week"
              defaultValue={league.nextWeek}
              hint="Earlier weeks keep their rules. A week that was already bowled is worked out again."
            />
          </Form>
        </Dialog>
      )}
    </>
  )
}
