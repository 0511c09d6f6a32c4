import { randomUUID } from 'node:crypto'
import type { Logger } from 'pino'
import type { Reply } from '../../shared/api/lanes.ts'
import { type Command, commandSchema, type Intent } from '../../shared/lane/commands.ts'
import { everySeat } from '../../shared/lane/lineup.ts'
import type { Lane } from '../../shared/lane/state.ts'
import { upTo } from '../../shared/lists.ts'
import { type Caller, SERVER } from '../access/caller.ts'
import type { House } from '../alley/house.ts'
import { checked } from '../refused.ts'
import type { Database } from '../store/database.ts'
import type { Guard } from './judge.ts'
import type { Order } from './lookups.ts'
import { startLoop } from './loop.ts'
import { keepLanes } from './saved.ts'
import { acceptedOrThrown } from './status.ts'

/** The lanes of the alley: the only way to read one or to change one. */
export async function loadLanes(database: Database, house: House, log: Logger) {
  const saved = keepLanes(house.epoch, log)
  await database.read(saved.load)
  const guards: Guard[] = []
  const shown = (number: number) => (number <= house.settings().lanes ? saved.shown(number) : undefined)
  const lane = (number: number) => shown(number)?.lane
  const loop = startLoop({ database, log, guards, epoch: house.epoch, saved: { ...saved, lane } })
  const all = (): Lane[] => upTo(house.settings().lanes).flatMap((number) => lane(number) ?? [])
  const submit = (order: Order) => new Promise<Reply>((resolve) => loop.submit(order, resolve))

  /** Commands of the server's own making, in one commit: all of them, or none and a thrown refusal. */
  async function perform(caller: Caller, intents: (Intent & Pick<Command, 'lane'>)[], party?: number): Promise<void> {
    const commands = intents.map((intent) => checked(commandSchema, { ...intent, id: randomUUID() }))
    acceptedOrThrown(await submit({ caller, commands, party }))
  }

  return {
    lane,
    all,
    view: (number: number) => shown(number)?.view,
    /** A party that is open, on whichever lane. */
    party: (id: number) => saved.held(id)?.party,
    submit,
    perform,
    /** Puts a bowler's new name on every lane that shows them. */
    async showName(bowler: number, name: string): Promise<void> {
      for (const { number, party } of all()) {
        if (!party || !everySeat(party).some(({ id }) => id === bowler)) continue
        await perform(SERVER, [{ type: 'rename', lane: number, bowler, name }], party.id)
      }
    },
    guard: (guard: Guard): void => void guards.push(guard),
    /** After each event of a lane's log is on disk. This runs for every ball, so a listener must be quick. */
    onLane: saved.onLane,
    /** The same for each event of a party, which includes corrections after it has left. */
    onParty: saved.onParty,
    onReload: saved.onReload,
    finish: loop.finish,
  }
}

export type Lanes = Awaited<ReturnType<typeof loadLanes>>
