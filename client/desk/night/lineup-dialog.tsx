import type { Lineup, Night, NightMatch, NightTeam } from '../../../shared/api/night.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { Check } from '../../ui/field.tsx'
import { type Draft, isOnLanes, laneFor, lineupIn, matchTitle } from './orders.ts'
import { PairField } from './pair-field.tsx'

interface TeamFieldsProps {
  night: Night
  team: NightTeam
  lineup: Lineup
  onLineup(lineup: Lineup): void
}

function BowlerOptions({ night: { bowlers }, team }: Pick<TeamFieldsProps, 'night' | 'team'>) {
  const groups = {
    Roster: bowlers.filter((bowler) => bowler.team === team.id),
    Substitutes: bowlers.filter((bowler) => bowler.team === null),
    'Other teams': bowlers.filter((bowler) => bowler.team !== null && bowler.team !== team.id),
  }
  return Object.entries(groups)
    .filter(([, group]) => group.length > 0)
    .map(([label, group]) => (
      <optgroup key={label} label={label}>
        {group.map(({ id, name, average }) => (
          <option key={id} value={id}>
            {name} ({average ?? 'no average'})
          </option>
        ))}
      </optgroup>
    ))
}

function TeamFields({ night, team, lineup, onLineup }: TeamFieldsProps) {
  const places = team.lineup.filter(({ status }) => status !== 'scored')
  const without = (position: number) => lineup.filter((place) => place.position !== position)
  /** Picking someone who has another place swaps the two. */
  function pick(place: Lineup[number], bowler: number | null): void {
    const other = lineup.find((it) => bowler && it.bowler === bowler)
    const swapped = (it: Lineup[number]) => (it === other ? { ...place, position: it.position } : it)
    onLineup([...without(place.position).map(swapped), { ...other, position: place.position, bowler }])
  }
  return (
    <fieldset className="stack tight">
      <legend>
        <Check
          label={`${team.name} bowls now`}
          checked={lineup.length > 0}
          disabled={places.length === 0}
          onChange={(event) => onLineup(event.target.checked ? places : [])}
        />
      </legend>
      {places.map((usual) => {
        const { position } = usual
        const going = lineup.find((place) => place.position === position)
        const place = going ?? usual
        return (
          <div key={position} className="night-place">
            <span aria-hidden="true">{position}</span>
            <select
              aria-label={`${team.name}, place ${position}`}
              value={place.bowler ?? ''}
              disabled={!going}
              onChange={(event) => pick(place, Number(event.target.value) || null)}
            >
              <BowlerOptions night={night} team={team} />
              <option value="">Vacancy</option>
            </select>
            <select
              aria-label={`${team.name}, place ${position}, attendance`}
              value={going ? (going.absent ? 'absent' : 'now') : 'later'}
              onChange={({ target: { value } }) =>
                onLineup([
                  ...without(position),
                  ...(value === 'later' ? [] : [{ ...place, absent: value === 'absent' }]),
                ])
              }
            >
              <option value="now">{place.bowler ? 'Bowls now' : 'Counts now'}</option>
              {place.bowler && <option value="absent">Absent</option>}
              <option value="later">Another time</option>
            </select>
          </div>
        )
      })}
    </fieldset>
  )
}

interface LineupDialogProps {
  night: Night
  match: NightMatch
  draft: Draft | undefined
  onDraft(draft: Draft): void
  onClose(): void
}

export function LineupDialog({ night, match, draft, onDraft, onClose }: LineupDialogProps) {
  const lane = laneFor(night, match, draft)
  const { pairs } = night
  return (
    <Dialog title={matchTitle(match)} wide onClose={onClose}>
      <div className="columns night-places">
        {match.teams
          .filter(({ party }) => !party)
          .map((team) => (
            <TeamFields
              key={team.id}
              night={night}
              team={team}
              lineup={lineupIn(team, draft)}
              onLineup={(lineup) => onDraft({ ...draft, lineups: { ...draft?.lineups, [team.id]: lineup } })}
            />
          ))}
      </div>
      <p className="muted">Someone who is new to the league comes in at the console, as a substitute.</p>
      <div className="row bottom">
        {!isOnLanes(match) && pairs[0] && (
          <PairField pairs={pairs} lane={lane} onLane={(chosen) => onDraft({ ...draft, lane: chosen })} />
        )}
        <span className="grow" />
        <button type="button" className="button primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Dialog>
  )
}
