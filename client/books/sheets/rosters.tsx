import type { Standings } from '../../../shared/league/result-schemas.ts'
import { groupBy } from '../../../shared/lists.ts'
import { Table } from '../../ui/table.tsx'
import { useLeague } from '../league-context.ts'
import { AVERAGE_LEGEND, bowlerColumns } from './bowler-columns.tsx'

/** Every team's bowlers in their usual order, then the substitutes. */
export function Rosters({ standings }: { standings: Standings }) {
  const league = useLeague()
  const rows = new Map(standings.bowlers.map((row) => [row.id, row]))
  const byTeam = groupBy(
    league.bowlers.flatMap(({ id }) => rows.get(id) ?? []),
    (row) => row.teamId,
  )
  const columns = Object.values(bowlerColumns(standings))
  if (rows.size === 0) return null
  return (
    <section className="stack tight">
      <h3>Team rosters</h3>
      <div className="two-up rosters">
        {[...league.teams, { id: null, name: 'Substitutes' }].map(({ id, name }) => {
          const roster = byTeam.get(id)
          return (
            roster && (
              <Table
                key={id}
                className="keep-together"
                caption={<bdi>{name}</bdi>}
                columns={columns}
                rows={roster}
                keyOf={(row) => row.id}
              />
            )
          )
        })}
      </div>
      <p className="muted small">Averages and handicaps are those for the next night. {AVERAGE_LEGEND}</p>
    </section>
  )
}
