import type { Seat } from './terms.ts'

/** The other lane of a pair: 1-2, 3-4 and so on. */
export const pairMate = (lane: number): number => (lane % 2 === 1 ? lane + 1 : lane - 1)

export const pairOf = (lane: number): [number, number] => (lane % 2 === 1 ? [lane, lane + 1] : [lane - 1, lane])

/** A team in a match changes lanes every frame, and starts each game where it finished the last. */
export const matchLane = (startingLane: number, game: number, frame: number): number =>
  (game + frame) % 2 === 0 ? startingLane : pairMate(startingLane)

/** Baker bowlers take frames in turn, so one of them bowls the whole tenth. */
export function bakerBowler(lineup: readonly Seat[], frame: number): Seat | undefined {
  const present = lineup.filter((seat) => !seat.skipped && !seat.away)
  return present[(frame - 1) % present.length]
}
