import type { LeagueScore } from '../league/schemas.ts'
import { groupBy, highestOf, upTo } from '../lists.ts'
import { quoted, remark } from './report.ts'
import type { SheetGame, SheetKind, SheetRow } from './row.ts'
import type { Report } from './schemas.ts'

export interface Entered {
  row: SheetRow
  score: LeagueScore
}

const LEAGUE_KINDS: Record<SheetKind, LeagueScore['kind']> = {
  bowled: 'bowled',
  substitute: 'bowled',
  unfinished: 'bowled',
  absent: 'absent',
  vacancy: 'vacant',
  partial: 'partial',
  special: 'partial',
  shared: 'shared',
  pacer: 'pacer',
}

type Place = Pick<LeagueScore, 'week' | 'team' | 'game' | 'bowler'>

/** Position 0 stands for a place in the line-up that is still to be found. */
export function scoreOf(row: SheetRow, { kind, total, balls }: SheetGame, { week, team, game, bowler }: Place) {
  const score: LeagueScore = {
    week,
    team,
    game,
    bowler,
    position: row.position ?? 0,
    kind: LEAGUE_KINDS[kind],
    pins: total,
  }
  if (kind === 'vacancy') score.bowler = null
  if (kind === 'bowled' && row.framesMissed) score.kind = 'partial'
  if (kind === 'unfinished') score.unfinished = true
  if (row.framesMissed) score.framesMissed = row.framesMissed
  if (row.bowledOn) score.bowledOn = row.bowledOn
  if (balls) score.balls = balls
  return score
}

/** One team's scores of one week. A game with no number follows its bowler's last. */
export function enter(
  rows: SheetRow[],
  week: number,
  team: number | null,
  bowlers: Map<SheetRow, number>,
  report: Report,
): Entered[] {
  const last = new Map<number | null, number>()
  const seen = new Map<string, number>()
  return rows.flatMap((row) =>
    row.games.flatMap((written) => {
      const bowler = bowlers.get(row) ?? null
      const game = written.number ?? (last.get(bowler) ?? 0) + 1
      last.set(bowler, game)
      const score = scoreOf(row, written, { week, team, game, bowler })
      const key = `${score.bowler} ${game} ${score.kind === 'pacer'}`
      const earlier = score.bowler ? seen.get(key) : undefined
      seen.set(key, row.row)
      if (!earlier) return [{ row, score }]
      remark(
        report.problems,
        row.row,
        null,
        `Row ${earlier} already has game ${game} of ${quoted(row.bowler)} in week ${week}.`,
      )
      return []
    }),
  )
}

const inLineup = (entered: Entered[]) => entered.filter(({ score }) => score.kind !== 'pacer' && score.team !== null)

export const sizeOf = (entered: Entered[]): number =>
  highestOf(
    [...groupBy(inLineup(entered), ({ score }) => score.game).values()].flatMap((game) => [
      game.length,
      ...game.map(({ score }) => score.position),
    ]),
  ) ?? 0

/**
 * Places go by the order of the rows. A bowler takes over the place of the row above where their games do not overlap,
 * and one beyond the team's size takes any place that was left.
 */
export function seat(entered: Entered[], teamSize: number, report: Report): void {
  const lineup = inLineup(entered)
  const filled = new Set<string>()
  const isFree = (position: number, { score }: Entered) => !filled.has(`${position} ${score.game}`)
  function take(position: number, { score }: Entered) {
    score.position = position
    filled.add(`${position} ${score.game}`)
  }
  for (const given of lineup.filter(({ score }) => score.position > 0)) {
    const { position, game, week } = given.score
    if (!isFree(position, given)) {
      remark(
        report.problems,
        given.row.row,
        null,
        `Position ${position} has two scores in game ${game} of week ${week}.`,
      )
    }
    take(position, given)
  }
  const used = new Set(lineup.map(({ score }) => score.position))
  const bowlers = groupBy(
    lineup.filter(({ score }) => score.position === 0),
    ({ row }) => row.bowlerKey || row,
  )
  let spare = bowlers.size + used.size - 1 - teamSize
  const places = upTo(Math.max(teamSize, sizeOf(entered)))
  let above = 0
  for (const own of bowlers.values()) {
    const fitting = places.filter((place) => own.every((game) => isFree(place, game)))
    const left = fitting.find((place) => place === above) ?? fitting.find((place) => spare > 0 && used.has(place))
    const position = left ?? fitting.find((place) => !used.has(place)) ?? fitting[0]
    if (left) spare--
    for (const game of own) take(position ?? places.find((place) => isFree(place, game)) ?? 1, game)
    for (const { score } of own) used.add(score.position)
    above = position ?? 0
  }
  for (const { score } of entered) score.position ||= 1
}

/** Says where a team's line-up is not the size that the rules give. */
export function noteLineup(entered: Entered[], teamSize: number, report: Report): void {
  const games = [...groupBy(inLineup(entered), ({ score }) => score.game)]
  const note = (odd: typeof games, what: string) => {
    const row = odd[0]?.[1][0]?.row
    const numbers = odd
      .map(([game]) => game)
      .sort((a, b) => a - b)
      .join(', ')
    if (row) remark(report.notes, row.row, null, `${quoted(row.team)} in week ${row.week}, game ${numbers}: ${what}.`)
  }
  note(
    games.filter(([, own]) => own.length < teamSize),
    `fewer than ${teamSize} scores, so each empty place is a vacancy`,
  )
  note(
    games.filter(([, own]) => own.length > teamSize),
    `more than ${teamSize} scores, so the last do not count for the team`,
  )
}
