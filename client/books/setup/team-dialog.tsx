import { useState } from 'react'
import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import type { EditRequest } from '../../../shared/league/edit-schemas.ts'
import type { Team } from '../../../shared/league/schemas.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { Check, Field } from '../../ui/field.tsx'
import { Action, type Entries, Form, NumberField, WeekField } from '../editing/form.tsx'
import { PointsFields, pointsIn } from '../editing/points-fields.tsx'
import { useEdits } from '../editing/use-edits.ts'
import { useLeague } from '../league-context.ts'
import { useNamesakes } from './namesakes.ts'
import { lineOf, recruitOf } from './roster-draft.ts'
import { RosterFields } from './roster-fields.tsx'

export type Squad = Team | 'new' | 'substitutes'

function carriedIn(entries: Entries): Team['carried'] {
  const scratchPins = entries.number('scratchPins') ?? 0
  const carried = { ...pointsIn(entries), scratchPins, handicapPins: entries.number('handicapPins') ?? scratchPins }
  return Object.values(carried).some(Boolean) ? carried : undefined
}

const CarriedFields = ({ carried, shown }: Pick<Team, 'carried'> & { shown: boolean }) => (
  <div hidden={!shown}>
    <div className="grid fields">
      <PointsFields points={carried} />
      <NumberField label="Scratch pins" name="scratchPins" defaultValue={carried?.scratchPins} />
      <NumberField label="Pins with handicap" name="handicapPins" defaultValue={carried?.handicapPins} />
    </div>
  </div>
)

/** A team and its roster, or the substitutes. `onDone` is given the team to edit next, if one is wanted. */
export function TeamDialog({ squad, onDone }: { squad: Squad; onDone(next?: Squad): void }) {
  const league = useLeague()
  const { save, error } = useEdits()
  const { settle } = useNamesakes()
  const team = typeof squad === 'object' ? squad : undefined
  const id = squad === 'substitutes' ? null : team?.id
  const members = league.bowlers.filter((bowler) => bowler.team === id)
  const [lines, setLines] = useState(() => members.map(lineOf))
  const [carries, setCarries] = useState(
    (league.weeks[0]?.number ?? 1) > 1 || [team, ...members].some((one) => one?.carried),
  )
  const saved = JSON.stringify([league.teams.find((other) => other.id === id), members])
  const [opened] = useState(saved)
  const next = team ? league.teams[league.teams.findIndex((other) => other.id === id) + 1] : squad === 'new' && squad

  async function editIn(entries: Entries): Promise<EditRequest> {
    const bowlers = (await Promise.all(lines.map(settle))).map(recruitOf)
    if (id === null) return { type: 'roster', team: null, bowlers }
    const facts = { id, name: entries.text('name'), withdrawnFrom: entries.number('withdrawnFrom') }
    return { type: 'team', team: { ...facts, carried: carriedIn(entries) }, bowlers }
  }
  function submit(entries: Entries) {
    // Saving replaces the whole roster, which someone else may have changed meanwhile.
    const review = opened !== saved || undefined
    save(async () => [await editIn(entries)], {
      review,
      onSaved: () => onDone((entries.has('next') && next) || undefined),
    })
  }
  const others = (
    <>
      {next && (
        <button type="submit" name="next" className="button">
          {team ? 'Save, and on to the next team' : 'Save, and add another'}
        </button>
      )}
      {team && (
        <Action
          look="quiet danger push"
          onClick={() => save([{ type: 'removeTeam', team: team.id }], { review: true, onSaved: onDone })}
        >
          Remove the team
        </Action>
      )}
    </>
  )
  return (
    <Dialog title={team?.name ?? (id === null ? 'Substitutes' : 'A new team')} wide onClose={() => onDone()}>
      <Form submit="Save" error={error} beside={others} onSubmit={submit}>
        {id !== null && (
          <div className="columns">
            <Field label="Team name" name="name" required maxLength={MAX_NAME_LENGTH} defaultValue={team?.name} />
            {team && (
              <WeekField
                label="Withdrawn, and a bye from"
                name="withdrawnFrom"
                none="Not withdrawn"
                defaultValue={team.withdrawnFrom}
              />
            )}
          </div>
        )}
        <RosterFields team={id} lines={lines} carries={carries} onChange={setLines} />
        <Check
          label="Show figures carried in from earlier weeks"
          checked={carries}
          onChange={() => setCarries(!carries)}
        />
        {id !== null && <CarriedFields carried={team?.carried} shown={carries} />}
      </Form>
    </Dialog>
  )
}
