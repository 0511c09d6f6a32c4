import type { MatchPoints, TeamPoints } from '../../shared/api/match-points.ts'
import type { PartyView } from '../../shared/lane/view-schemas.ts'
import { laneNow } from '../../shared/overhead/totals.ts'
import { classes } from '../ui/classes.ts'
import { pointsText } from '../ui/points.ts'

const MOST_GAMES = 4

function Pins({ contest: { won, total, scratch, target, forfeit } }: { contest: TeamPoints['series'] }) {
  if (forfeit) return <td>Forfeit</td>
  if (won === null) return <td />
  // Against a bye or a forfeit it is the scratch pins that earn the point.
  return (
    <td className={classes(won > 0 && 'ahead')}>
      {target === null ? total : scratch}
      {target !== null && <small> of {target}</small>}
      {won > 0 && <span className="sr-only">, ahead</span>}
    </td>
  )
}

const OnLane = ({ lane }: { lane?: number | null }) => <span className="on-lane">{lane && `Lane ${lane}`}</span>

/** What the table's figures are, unless they are plain pins. */
function basisOf({ teams, provisional }: MatchPoints): string | null {
  if (teams.some(({ series }) => series.target !== null)) return 'scratch pins to earn'
  if (provisional) return 'provisional handicaps'
  return teams.some(({ series }) => series.handicap !== 0) ? 'with handicap' : null
}

/** Both teams: the lane that each is on, its pins with handicap, and the points if play stopped now. */
export function MatchTable({ points, sides }: { points: MatchPoints; sides: { lane: number; party: PartyView }[] }) {
  const teams = points.teams
    .map((team) => ({ team, side: sides.find(({ party }) => party.match?.team === team.id) }))
    .sort((a, b) => (a.side?.lane ?? Infinity) - (b.side?.lane ?? Infinity))
  const upTo = Math.max(MOST_GAMES, ...sides.map(({ party }) => party.game))
  const games = (points.teams[0]?.games ?? [])
    .map((_, index) => index)
    .slice(0, upTo)
    .slice(-MOST_GAMES)
  const basis = basisOf(points)
  return (
    <table className="match" aria-label="The match">
      <thead>
        <tr>
          <th className="team truncate">
            <bdi>{points.league}</bdi> · week {points.week}
            {basis && ` · ${basis}`}
          </th>
          {games.map((game) => (
            <th key={game}>Game {game + 1}</th>
          ))}
          <th>Series</th>
          <th>{points.final ? 'Final' : 'Points'}</th>
        </tr>
      </thead>
      <tbody>
        {teams.map(({ team, side }) => (
          <tr key={team.id}>
            <th scope="row" className="team">
              <OnLane lane={side && laneNow(side.lane, side.party)} />
              <bdi className="truncate">{team.name}</bdi>
            </th>
            {games.map((game) => team.games[game] && <Pins key={game} contest={team.games[game]} />)}
            <Pins contest={team.series} />
            <td className="points">{pointsText(team.won)}</td>
          </tr>
        ))}
        {teams.length === 1 && (
          <tr>
            <th scope="row" className="team">
              <OnLane />
              Bye
            </th>
          </tr>
        )}
      </tbody>
    </table>
  )
}
