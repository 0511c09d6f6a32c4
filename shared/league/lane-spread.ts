import type { Fixture } from './schemas.ts'

export type Pairing = Fixture['teams']

const PASSES = 12

/** How often each team is on each pair of lanes. */
function keepVisits(pairs: number) {
  const visits = new Map<number | null, Int32Array>()
  function of(team: number | null): Int32Array {
    const counts = visits.get(team) ?? new Int32Array(pairs)
    visits.set(team, counts)
    return counts
  }
  return {
    /** Squares make a third visit weigh more than two second ones. */
    cost: ([first, second]: Pairing, pair: number): number =>
      (of(first)[pair] ?? 0) ** 2 + (second === null ? 0 : (of(second)[pair] ?? 0) ** 2),
    count(week: readonly Pairing[], change: number): void {
      week.forEach((pairing, pair) => {
        for (const counts of pairing.map(of)) counts[pair] = (counts[pair] ?? 0) + change
      })
    },
  }
}

/** Swaps matches between pairs. Even swaps are taken too, which lets a later pass out of a dead end. */
function improve(week: Pairing[], cost: (pairing: Pairing, pair: number) => number): void {
  for (let a = 0; a < week.length; a++) {
    for (let b = a + 1; b < week.length; b++) {
      const [onA, onB] = [week[a], week[b]]
      if (!onA || !onB || cost(onA, b) + cost(onB, a) > cost(onA, a) + cost(onB, b)) continue
      week[a] = onB
      week[b] = onA
    }
  }
}

/** Gives the odd lane to whichever team has had it less. */
function takeTurnsOnOddLane(weeks: readonly Pairing[][]): Pairing[][] {
  const lead = new Map<number | null, number>()
  const leadOf = (team: number | null) => lead.get(team) ?? 0
  return weeks.map((week) =>
    week.map(([a, b]): Pairing => {
      if (b === null) return [a, b]
      const [odd, even] = leadOf(a) > leadOf(b) ? [b, a] : [a, b]
      lead.set(odd, leadOf(odd) + 1).set(even, leadOf(even) - 1)
      return [odd, even]
    }),
  )
}

/** Orders each week's matches by pair of lanes, so that every team bowls on every pair about as often. */
export function spreadOverPairs(drawn: readonly (readonly Pairing[])[]): Pairing[][] {
  const weeks = drawn.map((week) => [...week])
  const visits = keepVisits(weeks[0]?.length ?? 0)
  for (let pass = 0; pass < PASSES; pass++) {
    for (const week of weeks) {
      if (pass > 0) visits.count(week, -1)
      improve(week, visits.cost)
      visits.count(week, 1)
    }
  }
  return takeTurnsOnOddLane(weeks)
}
