import { everySeat } from '../../shared/lane/lineup.ts'
import { Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { teamsOnLanes } from './on-lanes.ts'
import { type MatchesInPlay, readMatchesInPlay } from './reading.ts'

interface Reading {
  matches: Promise<MatchesInPlay>
  stale: boolean
}

/** What the books say of the matches on the lanes, kept for each league until it is told that they have changed. */
export function keepMatchesInPlay({ lanes, jobs }: Services) {
  const readings = new Map<number, Reading>()

  async function read(league: number): Promise<MatchesInPlay> {
    const teams = teamsOnLanes(lanes, league).map((party) => ({
      party: party.id,
      match: party.match.id,
      openedAt: party.openedAt,
      bowlers: [...new Set(everySeat(party).map(({ id }) => id))],
    }))
    if (teams.length === 0) return new Map()
    return jobs.run(readMatchesInPlay, { league, teams }).catch((error) => {
      // The API lets the desk open a lane for a match that no league has.
      if (error instanceof Refused && error.status === 404) return new Map()
      throw error
    })
  }

  return {
    /** Resolves to a reading that nothing has overtaken, so that it agrees with the lanes as they are then. */
    async of(league: number): Promise<MatchesInPlay> {
      for (;;) {
        const reading = readings.get(league) ?? { matches: read(league), stale: false }
        readings.set(league, reading)
        const matches = await reading.matches.catch((error) => {
          readings.delete(league)
          throw error
        })
        if (!reading.stale) return matches
        if (readings.get(league) === reading) readings.delete(league)
      }
    },
    changed(league: number | undefined): void {
      for (const [id, reading] of readings) if (id === (league ?? id)) reading.stale = true
    },
  }
}
