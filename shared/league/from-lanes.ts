import { isBegun } from '../lane/game.ts'
import type { Party } from '../lane/state.ts'
import { type GameSummary, summarise } from '../lane/summary.ts'
import type { LeagueScore, ScoreKind } from './schemas.ts'
import { isPresent } from './team-game.ts'

export type LaneLine = Pick<GameSummary, 'game' | 'line' | 'pins' | 'framesMissed' | 'teamId' | 'position'> & {
  kind: string
  status: string
}

/** A line bowled in a match as a league score. Absent scores are left to the rules, so that corrections reach them. */
export function scoreFromLanes(line: LaneLine, week: number, bowledOn?: string): LeagueScore {
  const kind = line.position === null ? 'pacer' : (line.kind as ScoreKind)
  const isAway = !isPresent({ kind })
  const score: LeagueScore = {
    week,
    team: line.teamId,
    game: line.game,
    position: line.position ?? 1,
    bowler: kind === 'vacant' ? null : line.line,
    kind,
    pins: isAway ? null : line.pins,
  }
  if (!isAway && line.framesMissed > 0) score.framesMissed = line.framesMissed
  if (line.status !== 'finished') score.unfinished = true
  if (bowledOn) score.bowledOn = bowledOn
  return score
}

/** What two scores share if only one of them can count. */
export const placeKey = ({ week, team, game, position, kind, bowler }: LeagueScore): string =>
  `${week} ${team} ${game} ${kind === 'pacer' || team === null ? `${kind} ${bowler}` : position}`

/** A score on paper, such as a pre-bowl, takes the place of the lanes' score. */
export const paperOverLanes = (paper: readonly LeagueScore[], lanes: readonly LeagueScore[]): LeagueScore[] => [
  ...new Map([...lanes, ...paper].map((score) => [placeKey(score), score])).values(),
]

/** The lines of the game that a party is bowling, as they stand. */
export const linesInPlay = (party: Party): GameSummary[] =>
  isBegun(party.current) ? party.current.lines.map((line) => summarise(party, party.current, line)) : []
