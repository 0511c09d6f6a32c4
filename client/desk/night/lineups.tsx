import type { Night, NightMatch, NightTeam } from '../../../shared/api/night.ts'
import { sumOf } from '../../../shared/lists.ts'
import { Table } from '../../ui/table.tsx'
import { type Draft, lineupIn } from './orders.ts'

const NOT_NOW = { open: 'Another time', missed: 'Missed', scored: 'Has scores' }

function TeamLineup({ night, team, draft }: { night: Night; team: NightTeam; draft: Draft | undefined }) {
  const going = lineupIn(team, draft)
  const rows = team.lineup.map((place) => {
    const sent = going.find(({ position }) => position === place.position)
    const bowler = night.bowlers.find(({ id }) => id === (sent ?? place).bowler)
    const { average, handicap } = bowler ?? night.vacancy
    const note = sent ? sent.absent && 'Absent' : NOT_NOW[place.status]
    return { position: place.position, name: bowler?.name ?? 'Vacancy', average, handicap, note, sent }
  })
  const caption = (
    <>
      <bdi>{team.name}</bdi>{' '}
      {team.resumes && !draft?.lineups?.[team.id] && <span className="badge warn">Carries on</span>}
    </>
  )
  return (
    <Table
      caption={caption}
      columns={[
        {
          title: 'Bowler',
          holds: 'text',
          cell: ({ name, note }) => (
            <>
              <bdi>{name}</bdi> {note && <span className="badge">{note}</span>}
            </>
          ),
        },
        { title: 'Average', cell: ({ sent, average }) => sent && (average ?? 'None') },
        { title: 'Handicap', cell: ({ sent, handicap }) => sent && (handicap ?? '–') },
      ]}
      rows={rows}
      keyOf={({ position }) => position}
      rowClass={({ sent }) => !sent && 'muted'}
    >
      {rows.every(({ sent, handicap }) => sent && handicap !== null) && (
        <tfoot>
          <tr>
            <th scope="row">Team</th>
            <td className="num">{sumOf(rows, ({ average }) => average ?? 0)}</td>
            <td className="num">{sumOf(rows, ({ handicap }) => handicap ?? 0)}</td>
          </tr>
        </tfoot>
      )}
    </Table>
  )
}

/** The teams that are not on the lanes, as they would go there. */
export const Lineups = ({ night, match, draft }: { night: Night; match: NightMatch; draft: Draft | undefined }) => (
  <div className="columns night-lineups">
    {match.teams
      .filter(({ party }) => !party)
      .map((team) => (
        <TeamLineup key={team.id} night={night} team={team} draft={draft} />
      ))}
  </div>
)
