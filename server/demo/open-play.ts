import type { Member } from '../../shared/league/schemas.ts'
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

/** Bowlers on file who have been and gone, for the history, the day sheet and their own pages. */
export async function bowlEarlier(stage: Stage, lane: number, bowlers: Member[]): Promise<void> {
  await stage.desk.send(lane, { type: 'open', bowlers: bowlers.map(({ id }) => id), games: 3 })
  const id = stage.lanes.lane(lane)?.party?.id
  if (!id) return
  await fastForward(stage, id, 30)
  await close(stage, id)
}

/** Puts a party on a lane in mid-game. When it has finished it leaves, and some minutes later comes back. */
export async function walkIn(stage: Stage, lane: number, walkIns: WalkIns): Promise<void> {
  let id = await seat(stage, lane, walkIns)
  if (id) await fastForward(stage, id, 10 * (lane % 2) + between(stage.random, 4, 8))
  stage.goOn(async () => {
    for (; ; id = await seat(stage, lane, walkIns)) {
      if (id) await playOn(stage, id)
      await pause(stage, 15, 30)
      if (id) await close(stage, id)
      await pause(stage, 60, 120)
    }
  })
}
