import { expect } from 'vitest'
import { getMatch } from '../../../shared/api/league-reports.ts'
import { matchPointsTopic } from '../../../shared/api/match-points.ts'
import { closeNight, getNight, sendNight } from '../../../shared/api/night.ts'
import { startLeague } from '../../leagues/testing/league.ts'

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 })

/** Ten frames with no mark that come to this many pins, up to 90. */
const openFrames = (pins) =>
  Array.from({ length: 10 }, (_, index) => [{ pins: Math.max(0, Math.min(9, pins - 9 * index)) }, { pins: 0 }])

/** A league whose first week is tonight, with what the desk does on its nights. */
export async function startNight(alley, options = {}) {
  const { desk } = alley
  const started = await startLeague(alley, options)
  const { league } = started
  const party = async (lane) => (await desk.view(lane)).party
  return {
    ...started,
    party,
    night: (week?) => desk.call(getNight, { league, week }),
    send: (order = {}) => desk.call(sendNight, { league, week: 1, practice: false, ...order }),
    refusal: async (order = {}) => (await desk.attempt(sendNight, { league, week: 1, ...order })).body.error?.message,
    close: (order = {}) => desk.call(closeNight, { league, ...order }),
    points: (match) => alley.guest.follow(matchPointsTopic, match.id),
    result: async (match) => (await desk.call(getMatch, { league, match: match.id })).result,
    handicaps: async (lane) => (await party(lane)).bowlers.map(({ handicap }) => handicap),
    /** Types in a whole game for each bowler on a lane; null passes one over. */
    async score(lane, ...totals) {
      for (const [index, { id }] of (await party(lane)).bowlers.entries()) {
        if (totals[index] === null) continue
        await desk.command(lane, { type: 'enter', bowler: id, frames: openFrames(totals[index]) })
      }
    },
  }
}
