import { type ReactNode, useState } from 'react'
import { PRESET_NAMES, PRESETS } from '../../../shared/league/rules.ts'
import { pointsInWords, rulesInWords, scoringInWords } from '../../../shared/league/rules-in-words.ts'
import type { Rules } from '../../../shared/league/schemas.ts'
import { Check, SelectField } from '../../ui/field.tsx'
import { entriesOf, NumberField } from '../editing/form.tsx'
import { flatRules, NUMBER_RULES, type NumberRule, rulesIn, TIE_BREAKS } from './rule-form.ts'

const Group = ({ legend, children }: { legend: string; children: ReactNode }) => (
  <fieldset>
    <legend className="eyebrow">{legend}</legend>
    <div className="grid fields">{children}</div>
  </fieldset>
)

interface RuleFieldsProps {
  start: Rules
  /** Tucks away the rules that few leagues change. */
  folded?: boolean
  /** Leaves out the size of a team and of a night, which a spreadsheet shows by itself. */
  sizedBySheet?: boolean
}

/** Every rule of a league, for a form that `rulesIn` reads. */
export function RuleFields({ start, folded = false, sizedBySheet = false }: RuleFieldsProps) {
  const [rules, setRules] = useState(start)
  const [presetsTaken, setPresetsTaken] = useState(0)
  const [shown, setShown] = useState(flatRules(start))
  const fields = (...names: NumberRule[]) =>
    names.map((name) => (
      <NumberField
        key={name}
        name={name}
        required={!('placeholder' in NUMBER_RULES[name])}
        defaultValue={shown[name] ?? ''}
        {...NUMBER_RULES[name]}
      />
    ))
  function take(points: Rules['points']) {
    setRules({ ...rules, points })
    setShown({ ...shown, ...points })
    setPresetsTaken(presetsTaken + 1)
  }
  return (
    <fieldset
      className="stack"
      aria-label="Rules"
      onChange={({ currentTarget: { form } }) => form && setRules(rulesIn(entriesOf(form)))}
    >
      <div className="presets">
        {PRESET_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={pointsInWords(rules) === pointsInWords({ points: PRESETS[name] })}
            onClick={() => take(PRESETS[name])}
          >
            <b>{name}</b> {pointsInWords({ points: PRESETS[name] })}
          </button>
        ))}
      </div>
      <div className="grid fields">
        {!sizedBySheet && fields('teamSize', 'gamesPerNight')}
        {fields('percent', 'basis')}
      </div>
      <details open={!folded} onInvalid={(event) => event.currentTarget.setAttribute('open', '')}>
        <summary>Points, averages and absences</summary>
        <div className="stack more-rules">
          <Group key={presetsTaken} legend="Points">
            {fields('game', 'series', 'bowlerGame', 'bowlerSeries')}
          </Group>
          <Group legend="Averages and standings">
            {fields('enteringAverageGames', 'max', 'prizeMinimum')}
            <SelectField label="Tie-break" name="tieBreak" defaultValue={start.tieBreak}>
              {Object.entries(TIE_BREAKS).map(([value, words]) => (
                <option key={value} value={value}>
                  {words}
                </option>
              ))}
            </SelectField>
          </Group>
          <Check
            label="An average over the basis costs pins"
            name="negative"
            defaultChecked={start.handicap.negative}
          />
          <Group legend="Absences and byes">
            {fields('absentPenalty', 'vacancyScore', 'legalLineup', 'earnMargin')}
          </Group>
        </div>
      </details>
      <p className="alert info">{sizedBySheet ? scoringInWords(rules) : rulesInWords(rules).join(' ')}</p>
    </fieldset>
  )
}
