import type { Night, NightMatch, NightTeam } from '../../../shared/api/night.ts'
import { sumOf } from '../../../shared/lists.ts'
import { classes } from '../../ui/classes.ts'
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
  return (
    <table className="table compact">
      <caption>
        <bdi>{team.name}</bdi>{' '}
        {team.resumes && !draft?.lineups?.[team.id] && <span className="badge warn">Carries on</span>}
      </caption>
      <thead>
        <tr>
          <th>Bowler</th>
          <th className="num">Average</th>
          <th className="num">Handicap</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ position, name, average, handicap, note, sent }) => (
          <tr key={position} className={classes(!sent && 'muted')}>
            <td>
              <bdi>{name}</bdi> {note && <span className="badge">{note}</span>}
            </td>
            <td className="num">{sent && (average ?? 'None')}</td>
            <td className="num">{sent && (handicap ?? '–')}</td>
          </tr>
        ))}
      </tbody>
      {rows.every(({ sent, handicap }) => sent && handicap !== null) && (
        <tfoot>
          <tr>
            <th scope="row">Team</th>
            <td className="num">{sumOf(rows, ({ average }) => average ?? 0)}</td>
            <td className="num">{sumOf(rows, ({ handicap }) => handicap ?? 0)}</td>
          </tr>
        </tfoot>
      )}
    </table>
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
