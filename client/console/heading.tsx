import { matchPointsTopic } from '../../shared/api/match-points.ts'
import type { Party } from '../../shared/lane/state.ts'
import type { Match } from '../../shared/lane/terms.ts'
import { teamIn } from '../../shared/overhead/totals.ts'
import { MINUTE } from '../../shared/time.ts'
import { useNow } from '../live/clock.ts'
import { useTopic } from '../live/hooks.ts'
import { pointsText } from '../ui/points.ts'
import { timeLeft } from '../ui/time-left.ts'

const NEARLY_UP = 5 * MINUTE

function TimeLeft({ until }: { until: number }) {
  const now = useNow()
  return <span className={until - now > NEARLY_UP ? 'badge' : 'badge warn'}>{timeLeft(until, now)}</span>
}

/** The team's game with handicap, and its points as they stand. */
function TeamScore({ match, game }: { match: Match; game: number }) {
  const team = teamIn(useTopic(matchPointsTopic, match.id), { match })
  if (!team) return null
  return (
    <span className="badge good">
      {team.games[game - 1]?.total ?? 0} with hdcp · {pointsText(team.won)} pts
    </span>
  )
}

export function Heading({ party, isPair, hasKeyboard }: { party: Party; isPair: boolean; hasKeyboard: boolean }) {
  const { title, limit, match, current } = party
  const name = title || (isPair && `Lane ${party.lane}`)
  return (
    <div className="heading">
      <h2 className="truncate">
        Game {current.number}
        {limit.games && ` of ${limit.games}`}
        {name && (
          <>
            {' · '}
            <bdi>{name}</bdi>
          </>
        )}
      </h2>
      {current.style !== 'standard' && (
        <span className="badge">{current.style === 'baker' ? 'Baker' : current.style}</span>
      )}
      {limit.until && <TimeLeft until={limit.until} />}
      {match && <TeamScore match={match} game={current.number} />}
      {isPair && hasKeyboard && <span className="badge keyboard">Keyboard ← →</span>}
    </div>
  )
}
