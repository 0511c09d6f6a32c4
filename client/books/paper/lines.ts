import type { LeagueScore, Rules } from '../../../shared/league/schemas.ts'
import { groupBy, upTo } from '../../../shared/lists.ts'
import { fail, ok, type Result } from '../../../shared/result.ts'
import { CELL_HELP, makeCell, parseCell } from './cell.ts'

/** One row of a team's grid: a bowler in a place, with a cell for each game. */
export interface PaperLine {
  position: number
  bowler: number | null
  cells: string[]
  /** Empty for the week's own date. */
  bowledOn: string
}

type PaperScore = Omit<LeagueScore, 'week' | 'team'>

type Shape = Pick<Rules, 'teamSize' | 'gamesPerNight'>

export const blankLine = (position: number, bowler: number | null, { gamesPerNight }: Shape): PaperLine => ({
  position,
  bowler,
  cells: upTo(gamesPerNight).map(() => ''),
  bowledOn: '',
})

/** A team's saved scores as lines. A place with none is offered to the roster, each in their own place if it is free. */
export function linesOf(scores: readonly PaperScore[], roster: readonly number[], rules: Shape): PaperLine[] {
  const byLine = groupBy(scores, (it) => `${it.kind === 'pacer' ? 'pacer' : it.position} ${it.bowler} ${it.bowledOn}`)
  const saved = [...byLine.values()].flatMap((games) =>
    games.slice(0, 1).map(({ position, bowler, bowledOn = '', kind }) => ({
      position: kind === 'pacer' ? Math.max(position, rules.teamSize + 1) : position,
      bowler,
      bowledOn,
      cells: upTo(rules.gamesPerNight).map((game) => games.filter((it) => it.game === game).map(makeCell)[0] ?? ''),
    })),
  )
  const free = upTo(rules.teamSize).filter((position) => !saved.some((line) => line.position === position))
  const isIdle = (id: number) => !saved.some(({ bowler }) => bowler === id)
  const spare = roster.filter((id, index) => isIdle(id) && !free.includes(index + 1))
  const offered = free.map((position) => {
    const own = roster[position - 1]
    return blankLine(position, own !== undefined && isIdle(own) ? own : (spare.shift() ?? null), rules)
  })
  const firstGame = ({ cells }: PaperLine) => cells.findIndex(Boolean)
  return [...saved, ...offered].sort((a, b) => a.position - b.position || firstGame(a) - firstGame(b))
}

/** What one cell says, nothing if it is empty, or what is wrong with it. A place past the team's last is a pacer's. */
export function scoreAt(line: PaperLine, game: number, { teamSize }: Shape): Result<PaperScore | null, string> {
  const text = line.cells[game - 1]?.trim()
  if (!text) return ok(null)
  const written = parseCell(text)
  if (!written) return fail(`“${text}” is not a score. Type ${CELL_HELP}.`)
  if (line.bowler === null && written.kind !== 'vacant' && written.kind !== 'absent')
    return fail('Choose who bowled it.')
  const { position, bowler, bowledOn } = line
  const pacing = position > teamSize && { kind: 'pacer' as const, position: 1 }
  if (pacing && written.pins === null) return fail("A pacer's game needs a total.")
  return ok({ game, position, bowler, ...written, ...pacing, ...(bowledOn && { bowledOn }) })
}

/** The scores in a team's grid, and what is wrong in it. */
export function readLines(lines: readonly PaperLine[], rules: Shape) {
  const scores: PaperScore[] = []
  const faults: string[] = []
  for (const line of lines) {
    for (const game of upTo(rules.gamesPerNight)) {
      const read = scoreAt(line, game, rules)
      if (!read.ok) faults.push(`place ${line.position}, game ${game}: ${read.error}`)
      else if (read.value) scores.push(read.value)
    }
  }
  return { scores, faults }
}

/** The games that a team has begun and has not filled. */
export const shortGames = (scores: readonly PaperScore[], { teamSize }: Shape): number[] =>
  [
    ...groupBy(
      scores.filter(({ kind }) => kind !== 'pacer'),
      ({ game }) => game,
    ),
  ]
    .filter(([, places]) => places.length < teamSize)
    .map(([game]) => game)
