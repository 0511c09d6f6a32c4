import type { ReactNode } from 'react'
import { figure } from '../../../shared/counts.ts'
import { explainContest, explainTeamGame } from '../../../shared/league/explain.ts'
import { explainSide } from '../../../shared/league/explain-sheet.ts'
import type { Contest, Side, TeamGame } from '../../../shared/league/result-schemas.ts'
import type { Rules } from '../../../shared/league/schemas.ts'
import { pointsText } from '../../ui/points.ts'
import { Figure } from '../arithmetic.tsx'
import { useLeague } from '../league-context.ts'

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
        {game.state === 'forfeit' && of === 'total' ? 'Forfeit' : figure(game[of])}
      </Winning>
    </Figure>
  )
}

export function SeriesFigure({ side, of }: { side: Side; of: PinsOf }) {
  const team = useLeague().teamName(side.team)
  const { series, games } = side
  const point = of === 'total' ? series.point : null
  const working = () => [
    `${games.map((game) => figure(game[of])).join(' + ')} = ${figure(series[of])}`,
    ...(point ? [explainContest(point)] : []),
  ]
  if (!hasBowled(side)) return null
  return (
    <Figure title={`${team}: series`} working={working}>
      <Winning point={point}>{figure(series[of])}</Winning>
    </Figure>
  )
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
