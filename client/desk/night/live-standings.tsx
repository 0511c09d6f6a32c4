import { getStandings } from '../../../shared/api/league-reports.ts'
import { nightsTopic } from '../../../shared/api/night.ts'
import { figure } from '../../../shared/counts.ts'
import { useBeats } from '../../live/clock.ts'
import { useTopic } from '../../live/hooks.ts'
import { useRead } from '../../live/queries.ts'
import { Loaded } from '../../ui/loaded.tsx'
import { pointsText } from '../../ui/points.ts'

/** Points show as they change hands. Pins change with every ball, so they are read this often. */
const PINS_MS = 10_000

interface LiveStandingsProps {
  league: number
  isLive: boolean
  /** Grows whenever a point changes hands. */
  pointsMoved: number
}

export function LiveStandings({ league, isLive, pointsMoved }: LiveStandingsProps) {
  const changes = useTopic(nightsTopic)?.changes
  const beats = useBeats(PINS_MS)
  const query = useRead(getStandings, { league, play: 'live' }, { version: [changes, pointsMoved, isLive && beats] })
  const title = isLive ? 'If play stopped now' : 'Standings'
  return (
    <section className="card stack tight night-standings" aria-label={title}>
      <h2>{title}</h2>
      <Loaded query={query}>
        {({ teams, rules }) => (
          <table className="table">
            <thead>
              <tr>
                <th className="num">Place</th>
                <th>Team</th>
                <th className="num">Won</th>
                <th className="num">Lost</th>
                <th className="num">{rules.tieBreak === 'scratchPins' ? 'Scratch pins' : 'Pins + hdcp'}</th>
              </tr>
            </thead>
            <tbody>
              {teams.map((team) => (
                <tr key={team.id}>
                  <td className="num">{team.place}</td>
                  <th scope="row">
                    <bdi>{team.team}</bdi>
                  </th>
                  <td className="num night-points">{pointsText(team.won)}</td>
                  <td className="num">{pointsText(team.lost)}</td>
                  <td className="num muted">{figure(team[rules.tieBreak])}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Loaded>
    </section>
  )
}
