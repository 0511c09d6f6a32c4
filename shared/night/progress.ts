import { gamesOf, isBegun } from '../lane/game.ts'
import { isComplete } from '../lane/line.ts'
import type { Party } from '../lane/state.ts'

const gamesDue = ({ limit, current }: Party): number => limit.games ?? current.number

export const hasBegun = (party: Party): boolean => gamesOf(party).some(isBegun)

/** Whether every place has a whole score for every game of the night. Pacers are not waited for. */
export const hasFinished = (party: Party): boolean =>
  party.current.number >= gamesDue(party) &&
  gamesOf(party).every(({ lines }) => lines.every((line) => !line.seat.league || isComplete(line)))

/** A team with nobody there has no scorekeeper either. These are the games, up to one, that it must be taken past. */
export function gamesToSitOut(party: Party, upTo = gamesDue(party)): number[] {
  const { seats, current } = party
  const isEmpty = seats.every(({ away }) => away) && current.lines.every((line) => line.left || isComplete(line))
  const count = isEmpty ? Math.min(upTo, gamesDue(party)) - current.number : 0
  return Array.from({ length: Math.max(0, count) }, (_, index) => current.number + index)
}
