import { useEffect, useRef } from 'react'
import { matchPointsTopic, type TeamPoints } from '../../../shared/api/match-points.ts'
import type { NightMatch } from '../../../shared/api/night.ts'
import { figure } from '../../../shared/counts.ts'
import type { PartyView } from '../../../shared/lane/view-schemas.ts'
import { upTo } from '../../../shared/lists.ts'
import { laneNow } from '../../../shared/overhead/totals.ts'
import { useLaneView, useTopic } from '../../live/hooks.ts'
import { classes } from '../../ui/classes.ts'
import { Loading } from '../../ui/loaded.tsx'
import { pointsText } from '../../ui/points.ts'

function progressOf({ practice, game, up, limit }: PartyView): string {
  if (practice) return 'practice'
  if (up) return `game ${game}, frame ${up.frame}`
  return game < (limit.games ?? 0) ? `game ${game} over` : 'finished'
}

function Whereabouts({ lane }: { lane: number }) {
  const party = useLaneView(lane).view?.party
  return (
    <small>
      Lane {(party && laneNow(lane, party)) ?? lane}
      {party && ` · ${progressOf(party)}`}
    </small>
  )
}

function Contest({ of }: { of: TeamPoints['series'] }) {
  const isAhead = Boolean(of.won)
  return (
    <td className="num">
      <span className={classes('night-total', isAhead && 'ahead')}>
        {of.forfeit ? 'Forfeit' : of.total ? figure(of.total) : '–'}
        {isAhead && <span className="sr-only">, winning {pointsText(of.won ?? 0)}</span>}
      </span>
      {of.target !== null && !of.forfeit && (
        <small>
          {of.scratch} of {of.target}
        </small>
      )}
    </td>
  )
}

/** Totals with handicap, and the points as they stand. */
export function MatchInPlay({ match, onPoints }: { match: NightMatch; onPoints(): void }) {
  const points = useTopic(matchPointsTopic, match.id)
  const tally = points?.teams.map(({ won, lost }) => `${won}-${lost}`).join()
  const shown = useRef(tally)
  useEffect(() => {
    if (shown.current && shown.current !== tally) onPoints()
    shown.current = tally
  }, [tally, onPoints])
  if (!points) return <Loading />
  const games = upTo(points.teams[0]?.games.length ?? 0)
  return (
    <>
      <table className="table night-score">
        <thead>
          <tr>
            <th>With handicap</th>
            {games.map((game) => (
              <th key={game} className="num">
                Game {game}
              </th>
            ))}
            <th className="num">Series</th>
            <th className="num">Points</th>
          </tr>
        </thead>
        <tbody>
          {points.teams.map((team) => {
            const party = match.teams.find(({ id }) => id === team.id)?.party
            return (
              <tr key={team.id}>
                <th scope="row">
                  <bdi>{team.name}</bdi>
                  {party ? <Whereabouts lane={party.lane} /> : <small>Not on the lanes</small>}
                </th>
                {games.map((number) => {
                  const game = team.games[number - 1]
                  return game && <Contest key={number} of={game} />
                })}
                <Contest of={team.series} />
                <td className="num night-points">{pointsText(team.won)}</td>
              </tr>
            )
          })}
        </tbody>
      </table>
      {points.provisional && (
        <p className="muted small">
          Provisional: a bowler has no average yet, so their handicap follows tonight’s games.
        </p>
      )}
    </>
  )
}
