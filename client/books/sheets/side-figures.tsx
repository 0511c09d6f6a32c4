import type { ReactNode } from 'react'
import { explainContest, explainTeamGame } from '../../../shared/league/explain.ts'
import type { Contest, Side, TeamGame } from '../../../shared/league/result-schemas.ts'
import type { Rules } from '../../../shared/league/schemas.ts'
import { pointsText } from '../../ui/points.ts'
import { Figure } from '../arithmetic.tsx'
import { useLeague } from '../league-context.ts'
import { pinsText } from '../wording.ts'

export type PinsOf = 'scratch' | 'handicap' | 'total'

export const hasBowled = (side: Side): boolean => side.games.some((game) => game.state !== 'waiting')

/** A score that took a point stands out, as it is ringed on a paper recap. */
export function Winning({ point, children }: { point: Contest | null; children: ReactNode }) {
  if (!point?.won) return children
  return (
    <b className="winning">
      {children}
      <span className="sr-only">{point.lost > 0 ? ' tied' : ' won'}</span>
    </b>
  )
}

export function TeamGameFigure({ side, game, rules, of }: { side: Side; game: TeamGame; rules: Rules; of: PinsOf }) {
  const team = useLeague().teamName(side.team)
  if (game.state === 'waiting') return null
  return (
    <Figure title={`${team}: game ${game.game}`} working={() => explainTeamGame(game, rules)}>
      <Winning point={of === 'total' ? game.point : null}>
        {game.state === 'forfeit' && of === 'total' ? 'Forfeit' : pinsText(game[of])}
      </Winning>
    </Figure>
  )
}

export function SeriesFigure({ side, of }: { side: Side; of: PinsOf }) {
  const team = useLeague().teamName(side.team)
  const { series, games } = side
  const point = of === 'total' ? series.point : null
  const working = () => [
    `${games.map((game) => pinsText(game[of])).join(' + ')} = ${pinsText(series[of])}`,
    ...(point ? [explainContest(point)] : []),
  ]
  if (!hasBowled(side)) return null
  return (
    <Figure title={`${team}: series`} working={working}>
      <Winning point={point}>{pinsText(series[of])}</Winning>
    </Figure>
  )
}

function explainSide(side: Side): string[] {
  const told = (name: string, point: Contest | null) => (point ? [`${name}: ${explainContest(point)}`] : [])
  const total = `${side.won} won, ${side.lost} lost, ${side.unearned} unearned`
  return [
    ...side.games.flatMap(({ game, point, places }) => [
      ...told(`Game ${game}`, point),
      ...places.flatMap((place) => told(`Game ${game}, place ${place.position}`, place.point)),
    ]),
    ...told('Series', side.series.point),
    ...side.placeSeries.flatMap(({ point }, index) => told(`Series, place ${index + 1}`, point)),
    side.ruling ? `Replaced by a ruling (${side.ruling.reason}): ${total}` : `In all: ${total}`,
  ]
}

export function SidePoints({ side }: { side: Side }) {
  const team = useLeague().teamName(side.team)
  if (!hasBowled(side) && !side.ruling) return null
  return (
    <Figure title={`${team}: points`} working={() => explainSide(side)}>
      {pointsText(side.won)}
    </Figure>
  )
}
