import type { Night, NightMatch } from '../api/night.ts'
import { pairMate, pairOf } from '../lane/rotation.ts'
import { lacksLane } from '../lane/words.ts'
import type { MatchOnCard } from './card.ts'

/** The lanes as a match needs to know them. */
export interface Availability {
  lanes: number
  /** Why nobody can be put on a lane, as "in use" or "out of order". */
  trouble(lane: number): string | undefined
  heldFor(lane: number): string | undefined
}

/** The lane of another pair that is odd or even as this one is. */
export const onSameSide = (pair: number, lane: number): number => pair + 1 - (lane % 2)

export const isDue = (match: MatchOnCard): boolean => match.teams.some(({ due }) => due)

/** Whether a match goes to the lanes with the rest of its night. */
export const goesTonight = (match: MatchOnCard): boolean => isDue(match) && match.status !== 'postponed'

/** The first team's lane, once either team is on the lanes. */
export function laneInPlay({ teams: [first, second] }: MatchOnCard): number | undefined {
  return first?.party?.lane ?? (second?.party ? pairMate(second.party.lane) : undefined)
}

/** Why a match cannot have the pair of this lane. */
export function troubleAt(
  floor: Availability,
  lane: number | null,
  { teams }: Pick<MatchOnCard, 'teams'>,
): string | null {
  if (lane === null) return 'The schedule gives this match no lanes.'
  for (const number of pairOf(lane)) {
    if (number > floor.lanes) return lacksLane(number)
    const trouble = teams.some(({ party }) => party?.lane === number) ? undefined : floor.trouble(number)
    if (trouble) return `Lane ${number} is ${trouble}.`
  }
  return null
}

export const freePairs = (floor: Availability): Night['pairs'] =>
  Array.from({ length: Math.floor(floor.lanes / 2) }, (_, index) => 2 * index + 1)
    .filter((lane) => !troubleAt(floor, lane, { teams: [] }))
    .map((lane) => ({ lane, heldFor: floor.heldFor(lane) ?? floor.heldFor(lane + 1) ?? null }))

/**
 * Gives each match that is due its own pair, or else the nearest that is free, not held and not another match's.
 * A hold does not keep a match off its own pair, since that is how a league keeps its lanes.
 */
export function placeMatches(matches: readonly MatchOnCard[], floor: Availability): NightMatch[] {
  const wanted = new Set(matches.filter(goesTonight).flatMap(({ lane }) => (lane ? pairOf(lane) : [])))
  const spare = freePairs(floor).filter(({ lane, heldFor }) => !heldFor && !wanted.has(lane))
  return matches.map((match) => {
    if (!isDue(match)) return { ...match, trouble: null, offer: null }
    const joined = laneInPlay(match)
    const own = joined ?? match.lane
    const trouble = troubleAt(floor, own, match)
    if (!trouble || joined) return { ...match, trouble, offer: trouble ? null : own }
    const [near] = pairOf(own ?? 1)
    spare.sort((a, b) => Math.abs(a.lane - near) - Math.abs(b.lane - near) || a.lane - b.lane)
    const pair = goesTonight(match) ? spare.shift() : spare[0]
    return { ...match, trouble, offer: pair ? onSameSide(pair.lane, own ?? near) : null }
  })
}
