import { useState } from 'react'
import type { Member } from '../../../shared/league/schemas.ts'
import { groupBy } from '../../../shared/lists.ts'
import { type Column, Table } from '../../ui/table.tsx'
import { Action } from '../editing/form.tsx'
import { useLeague } from '../league-context.ts'
import { Sheet } from '../sheets/sheet.tsx'
import { type Squad, TeamDialog } from './team-dialog.tsx'

export function TeamsPage() {
  const { teams, bowlers } = useLeague()
  const [editing, setEditing] = useState<{ squad?: Squad; turn: number }>({ turn: 0 })
  const edit = (squad?: Squad) => setEditing({ squad, turn: editing.turn + 1 })
  const rosters = groupBy(bowlers, (bowler) => bowler.team)
  const columns: Column<Member>[] = [
    { title: 'Bowler', holds: 'name', cell: ({ name }) => <bdi>{name}</bdi> },
    {
      title: 'Division',
      holds: 'text',
      hidden: bowlers.every(({ division }) => !division),
      cell: ({ division }) => <bdi>{division}</bdi>,
    },
    { title: 'Entering', cell: ({ enteringAverage }) => enteringAverage ?? '–' },
  ]
  const roster = (squad: Squad, id: number | null, name: string, withdrawnFrom?: number) => (
    <div key={id} className="keep-together">
      <Table
        caption={
          <span className="row tight">
            <bdi className="grow">{name}</bdi>
            {withdrawnFrom && <span className="badge">Withdrawn from week {withdrawnFrom}</span>}
            <Action look="small" aria-label={`Edit ${name}`} onClick={() => edit(squad)}>
              Edit
            </Action>
          </span>
        }
        columns={columns}
        rows={rosters.get(id) ?? []}
        keyOf={(member) => member.id}
      />
      {!rosters.has(id) && <p className="muted nobody">No bowlers yet</p>}
    </div>
  )
  const controls = (
    <Action look="small primary" onClick={() => edit('new')}>
      Add a team
    </Action>
  )
  return (
    <>
      <Sheet title="Teams" controls={controls}>
        <div className="three-up">
          {teams.map((team) => roster(team, team.id, team.name, team.withdrawnFrom))}
          {roster('substitutes', null, 'Substitutes')}
        </div>
      </Sheet>
      {editing.squad && <TeamDialog key={editing.turn} squad={editing.squad} onDone={edit} />}
    </>
  )
}
