import type { WALK_INS } from './people.ts'
import { fastForward, pause, playOn, type Stage } from './play.ts'
import { between } from './simulator.ts'

type WalkIns = (typeof WALK_INS)[number]

/** Opens a lane and gives the party's id, or nothing if the lane is not to be had. */
async function seat({ desk, lanes }: Stage, lane: number, { bowlers, terms }: WalkIns): Promise<number | undefined> {
  const entrants = bowlers.map(({ name, bumpers }) => ({ name, ...(bumpers && { bumpers }) }))
  const reply = await desk.send(lane, { type: 'open', bowlers: entrants, ...terms })
  return reply.ok ? lanes.lane(lane)?.party?.id : undefined
}

async function close({ desk, lanes }: Stage, id: number): Promise<void> {
  const party = lanes.party(id)
  if (party) await desk.send(party.lane, { type: 'close', party: id })
}

/** A party that has been and gone, for the history and the day sheet. */
export async function bowlEarlier(stage: Stage, lane: number, walkIns: WalkIns): Promise<void> {
  const id = await seat(stage, lane, walkIns)
  if (!id) return
  await fastForward(stage, id, 20)
  await close(stage, id)
}

/** Puts a party on a lane in mid-game. When it has finished it leaves, and some minutes later comes back. */
export async function walkIn(stage: Stage, lane: number, walkIns: WalkIns): Promise<void> {
  let id = await seat(stage, lane, walkIns)
  if (id) await fastForward(stage, id, between(stage.random, 3, 15))
  stage.goOn(async () => {
    for (; ; id = await seat(stage, lane, walkIns)) {
      if (id) await playOn(stage, id)
      await pause(stage, 15, 30)
      if (id) await close(stage, id)
      await pause(stage, 60, 120)
    }
  })
}
