import { gamesOf } from '../lane/game.ts'
import { frontier, hasBalls } from '../lane/line.ts'
import type { Line, Party } from '../lane/state.ts'
import { sumOf } from '../lists.ts'
import { MINUTE } from '../time.ts'
import type { Bill, Visit } from './schemas.ts'

/** A latecomer who joined in the sixth frame pays for five frames, like one who left after the fifth. */
const isWholeGame = (line: Line) => !frontier(line) && !line.format.missed?.length

const framesBowled = (line: Line) => line.frames.filter((balls) => balls.length > 0).length

export function billForLines(lines: readonly Line[]): Pick<Bill, 'games' | 'frames'> {
  return {
    games: lines.filter(isWholeGame).length,
    frames: sumOf(lines, (line) => (isWholeGame(line) ? 0 : framesBowled(line))),
  }
}

export const linesBowled = (party: Party): Line[] => gamesOf(party).flatMap(({ lines }) => lines.filter(hasBalls))

/** Who is here, and who has bowled and gone. The line of a Baker team is nobody. */
export function bowlersOf(party: Party) {
  const seats = [...party.seats.filter(({ away }) => !away), ...linesBowled(party).map(({ seat }) => seat)]
  return [...new Map(seats.filter(({ id }) => id > 0).map((seat) => [seat.id, seat])).values()]
}

function soldAs({ match, limit }: Party): Visit['sold'] {
  if (match) return 'league'
  if (limit.until !== undefined) return 'time'
  return limit.games === undefined ? 'open' : 'games'
}

/** A party's stay, with what to charge it for. */
export function visitOf(party: Party, now: number): Visit {
  const { id, title, lane, earlierLanes, openedAt, closedAt } = party
  const names = bowlersOf(party).map(({ name }) => name)
  return {
    party: id,
    title,
    names,
    lane,
    earlierLanes: earlierLanes.filter((earlier) => earlier !== lane),
    openedAt,
    closedAt,
    sold: soldAs(party),
    bowlers: names.length,
    ...billForLines(linesBowled(party)),
    minutes: Math.max(0, Math.round(((closedAt ?? now) - openedAt) / MINUTE)),
  }
}

export function totalOf(bills: readonly Bill[]): Bill {
  const sum = (figure: keyof Bill) => sumOf(bills, (bill) => bill[figure])
  return { bowlers: sum('bowlers'), games: sum('games'), frames: sum('frames'), minutes: sum('minutes') }
}
