import { groupBy } from '../../../shared/lists.ts'
import { useLeague } from '../league-context.ts'

/** The league's bowlers for a list, team by team. With `team`, its own come first, and then the substitutes. */
export function BowlerOptions({ team }: { team?: number }) {
  const { teams, bowlers, teamName } = useLeague()
  const rosters = groupBy(bowlers, (bowler) => bowler.team)
  const order = new Set([...(team ? [team, null] : []), ...teams.map(({ id }) => id), null])
  return [...order]
    .filter((id) => rosters.has(id))
    .map((id) => (
      <optgroup key={id} label={id === null ? 'Substitutes' : teamName(id)}>
        {rosters.get(id)?.map((bowler) => (
          <option key={bowler.id} value={bowler.id}>
            {bowler.name}
          </option>
        ))}
      </optgroup>
    ))
}
