import type { MatchPoints } from '../api/match-points.ts'
import { matchLane } from '../lane/rotation.ts'
import type { Card, PartyView } from '../lane/view-schemas.ts'

export const teamCards = (party: PartyView): Card[] => party.bowlers.filter((card) => !card.pacer)

export const teamIn = (points: MatchPoints | null | undefined, { match }: Pick<PartyView, 'match'>) =>
  points?.teams.find(({ id }) => id === match?.team)

export const withHandicap = (card: Card): number => card.total + card.handicap

export const seriesOf = (card: Card): number => card.earlierPins + card.total

export const isFinished = (card: Card): boolean => card.total === card.maxPossible

/** Who has the best score with handicap, once every game that is being bowled is finished. */
export function winnersOf(party: PartyView): Card[] {
  const cards = party.bowlers.filter((card) => card.status === 'bowling')
  if (cards.length < 2 || !cards.every(isFinished)) return []
  const best = Math.max(...party.bowlers.map(withHandicap))
  return party.bowlers.filter((card) => withHandicap(card) === best)
}

/** The lane that a party bowls its next ball on, given the one that holds its log. A team with nobody up is on neither. */
export const laneNow = (lane: number, { match, game, up }: PartyView): number | null =>
  match ? up && matchLane(lane, game, up.frame) : lane
