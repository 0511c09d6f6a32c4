import { MAX_LANES } from '../../../shared/lane/limits.ts'
import type { Fixture } from '../../../shared/league/schemas.ts'
import { highestOf } from '../../../shared/lists.ts'
import { Action, numberIn } from '../editing/form.tsx'
import { useLeague } from '../league-context.ts'

export type Pairing = Pick<Fixture, 'lane' | 'teams'> & { id?: number }

interface PairingsProps {
  pairings: Pairing[]
  /** The standings pair the teams, so only the lanes can be set. */
  byPosition: boolean
  onChange(pairings: Pairing[]): void
}

/** A team that already has a match changes places with the one that it replaces. */
function withTeam(pairings: Pairing[], index: number, side: number, team: number | null): Pairing[] {
  const replaced = pairings[index]?.teams[side] ?? null
  return pairings.map((pairing, at) => {
    const on = (of: 0 | 1) => {
      if (at === index && of === side) return team
      return team !== null && pairing.teams[of] === team ? replaced : pairing.teams[of]
    }
    return { ...pairing, teams: [on(0), on(1)] }
  })
}

export function Pairings({ pairings, byPosition, onChange }: PairingsProps) {
  const { teams } = useLeague()
  const nextLane = (highestOf(pairings.flatMap(({ lane }) => lane ?? [])) ?? -1) + 2
  const teamField = (index: number, side: number) => (
    <select
      className="grow"
      aria-label={`Match ${index + 1}, ${side === 0 ? 'first' : 'second'} team`}
      value={pairings[index]?.teams[side] ?? ''}
      onChange={(event) => onChange(withTeam(pairings, index, side, numberIn(event.target.value) ?? null))}
    >
      <option value="">Bye</option>
      {teams.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  )
  return (
    <fieldset className="stack tight">
      <legend>Matches, with the lane that the first team starts on</legend>
      {[...pairings.entries()].map(([index, pairing]) => (
        <div key={index} className="row tight">
          <input
            type="number"
            className="short"
            aria-label={`Match ${index + 1}, lane`}
            min={1}
            max={MAX_LANES}
            value={pairing.lane ?? ''}
            onChange={(event) =>
              onChange(pairings.with(index, { ...pairing, lane: numberIn(event.target.value) ?? null }))
            }
          />
          {byPosition ? (
            <span className="grow">
              Places {2 * index + 1} and {2 * index + 2}
            </span>
          ) : (
            <>
              {teamField(index, 0)} v {teamField(index, 1)}
            </>
          )}
          <Action
            look="small quiet sign-only"
            aria-label={`Remove match ${index + 1}`}
            onClick={() => onChange(pairings.toSpliced(index, 1))}
          >
            ×
          </Action>
        </div>
      ))}
      <div>
        <Action look="small" onClick={() => onChange([...pairings, { lane: nextLane, teams: [null, null] }])}>
          Add a match
        </Action>
      </div>
    </fieldset>
  )
}
