import { listLanes, type Problem } from '../../../shared/api/lanes.ts'
import { handIn, STRANDED_LIMITS } from '../../../shared/api/stranded.ts'
import { hasStep, type OpenLane } from '../../../shared/lane/ahead.ts'
import { isSameBall } from '../../../shared/lane/same-ball.ts'
import { CallError, call } from '../../live/call.ts'
import { type Link, REPLY_MS } from '../../live/link.ts'
import { type Doubt, type Entry, entriesFor, newEntry } from './entry.ts'

/** What became of a party's first waiting entry. */
export interface Outcome {
  /** The entries that need no more sending. */
  done?: Entry[]
  doubt?: Doubt | undefined
  movedTo?: number
  note?: string
}

type Waiting = [first: Entry, ...rest: Entry[]]

const PASSING = ['OFFLINE', 'NOT_SAVED', 'INTERNAL', 'TOO_MANY_COMMANDS']

async function laneOf(link: Link, entry: Entry): Promise<OpenLane | null> {
  const lane = await link.socket.timeout(REPLY_MS).emitWithAck('lane:score', entry.command.lane)
  return 'error' in lane || entriesFor([entry], lane.party).length === 0 ? null : (lane as OpenLane)
}

/** The party is not where it was. Its entries follow it if this device may, and otherwise go to the desk. */
async function pursue(waiting: Waiting): Promise<Outcome> {
  const [{ command, openedAt }] = waiting
  const { lane, party } = command
  const found = (await call(listLanes)).find((other) => other.party?.id === party)
  if (found && found.lane !== lane) return { movedTo: found.lane }
  const done = waiting.slice(0, STRANDED_LIMITS.call)
  try {
    const { kept } = await call(handIn, { lane, party, openedAt, commands: done.map((entry) => entry.command) })
    return { done, ...(kept > 0 && { note: 'The party had left, so the balls that waited here went to the desk.' }) }
  } catch (error) {
    if (!(error instanceof CallError) || PASSING.includes(error.code)) throw error
    return { doubt: { kind: 'stuck', message: error.message } }
  }
}

function judge(lane: OpenLane, [entry, ...rest]: Waiting, { message, ball }: Problem): Outcome {
  const { command } = entry
  const undo = rest.find((later) => later.command.type === 'undo' && later.command.of === command.id)
  if (undo) return { done: [entry, undo] }
  if (command.epoch !== lane.epoch) return { doubt: { kind: 'restored' } }
  if (command.type === 'nextGame' && lane.party.current.number > (command.after ?? 0)) return { done: [entry] }
  if (command.type !== 'roll' || !command.at || !ball) return { doubt: { kind: 'refused', message } }
  if (!isSameBall(command, ball)) return { doubt: { kind: 'taken', at: command.at } }
  return { done: [entry], note: 'Another device entered the same ball. It counts once.' }
}

function overwritesUnseen(lane: OpenLane, { command, replaces }: Entry): boolean {
  if (command.epoch !== lane.epoch || hasStep(lane.party, command.id)) return false
  const now = newEntry(lane, command, command.id)
  return now.ok && now.value.replaces !== replaces
}

/** Tries a party's first waiting entry. It throws where the cause will pass, and the same entry is to be tried again. */
export async function deliver(link: Link, waiting: Waiting): Promise<Outcome> {
  const [entry] = waiting
  if (entry.doubt || entry.replaces) {
    const lane = await laneOf(link, entry)
    if (!lane) return pursue(waiting)
    if (entry.doubt) return { doubt: entry.doubt.kind === 'stuck' ? undefined : entry.doubt }
    if (overwritesUnseen(lane, entry)) return { doubt: { kind: 'changed' } }
  }
  const reply = await link.send(entry.command)
  if (reply.ok) return { done: [entry] }
  if (PASSING.includes(reply.error.code)) throw new CallError(0, reply.error)
  const lane = await laneOf(link, entry)
  return lane ? judge(lane, waiting, reply.error) : pursue(waiting)
}
