import { gamesOf, isBegun, isPacer } from '../lane/game.ts'
import { hasBalls, holes, isComplete, scoreOf } from '../lane/line.ts'
import type { Game, Line, Party } from '../lane/state.ts'
import { summarise } from '../lane/summary.ts'
import { makeGame } from '../notation/make.ts'
import { remarksOn } from './remarks.ts'
import type { ScoreSheet, SheetLine } from './schemas.ts'

export function sheetLineOf(party: Party, game: Game, line: Line): SheetLine {
  const summary = summarise(party, game, line)
  const isInPlay = party.closedAt === null && game === party.current && !line.left
  const status = isInPlay && summary.status === 'abandoned' ? 'in play' : summary.status
  return {
    id: line.seat.id,
    name: line.seat.name,
    handicap: summary.handicap,
    total: summary.total,
    frames: scoreOf(line).frames,
    holes: holes(line),
    remarks: remarksOn({ ...summary, status, kind: isPacer(party, line.seat) ? 'pacer' : summary.kind }),
    text: makeGame(line.frames, 'frames', line.format),
  }
}

/** Every game that was begun, without those who never bowled in it. */
export function scoreSheetOf(party: Party): ScoreSheet {
  const { title, openedAt, closedAt } = party
  const games = gamesOf(party)
    .filter(isBegun)
    .map((game) => ({
      number: game.number,
      style: game.style,
      lines: game.lines
        .filter((line) => hasBalls(line) || isComplete(line))
        .map((line) => sheetLineOf(party, game, line)),
    }))
  return { title, lanes: [...new Set([...party.earlierLanes, party.lane])], openedAt, closedAt, games }
}
