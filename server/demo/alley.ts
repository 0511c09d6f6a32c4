import { setMaxListeners } from 'node:events'
import { changeAlley } from '../../shared/api/alley.ts'
import type { Services } from '../services.ts'
import { signIn } from './desk.ts'
import { bowlEarlier, walkIn } from './open-play.ts'
import { WALK_INS } from './people.ts'
import type { Stage } from './play.ts'
import { seeded } from './simulator.ts'

export const DEMO_LANES = 16

const OPEN_PLAY = [7, 8, 9, 10, 11, 12, 13]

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

  await desk.call(changeAlley, { name: 'Maple Lanes' })
  await Promise.all(
    WALK_INS.map((walkIns, index) => {
      const lane = OPEN_PLAY[index]
      return lane ? walkIn(stage(lane), lane, walkIns) : bowlEarlier(stage(index), index + 7, walkIns)
    }),
  )
}
