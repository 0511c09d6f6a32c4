import { setMaxListeners } from 'node:events'
import { changeAlley } from '../../shared/api/alley.ts'
import { businessDay } from '../../shared/floor/day.ts'
import type { Services } from '../services.ts'
import { signIn } from './desk.ts'
import { frontDesk } from './front-desk.ts'
import { leagueInMidSeason, leagueNight } from './league.ts'
import { bowlEarlier, walkIn } from './open-play.ts'
import { WALK_INS } from './people.ts'
import type { Stage } from './play.ts'
import { seeded } from './simulator.ts'

export const DEMO_LANES = 16

const FIRST_OPEN = 7

/** Fills an empty alley with an evening's business, and keeps it bowling until the server stops. */
export async function fillAlley({ lanes, log, onStop }: Services, origin: string, password: string): Promise<void> {
  const desk = await signIn(origin, password)
  const running = new AbortController()
  const stopped = running.signal
  setMaxListeners(2 * DEMO_LANES, stopped)
  onStop(() => {
    running.abort()
    desk.close()
  })
  const goOn: Stage['goOn'] = (work) => void work().catch((error) => stopped.aborted || log.error(error))
  // A seed for each lane makes the evening start the same way, whichever lane the server answers first.
  const stage = (seed: number): Stage => ({ desk, lanes, random: seeded(seed), stopped, goOn })

  const alley = await desk.call(changeAlley, { name: 'Maple Lanes' })
  const openPlay = WALK_INS.map((walkIns, index) => walkIn(stage(FIRST_OPEN + index), FIRST_OPEN + index, walkIns))
  async function leaguePlay(): Promise<void> {
    const league = await leagueInMidSeason(stage(0), businessDay(Date.now(), alley))
    const practice = [15, 16].map((lane, index) =>
      bowlEarlier(stage(lane), lane, league.bowlers.slice(index * 4, index * 4 + 2)),
    )
    await Promise.all([leagueNight(stage, league), ...practice])
  }
  await Promise.all([leaguePlay(), ...openPlay])
  await frontDesk(desk, alley)
}
