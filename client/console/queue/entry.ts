import { after, type OpenLane } from '../../../shared/lane/ahead.ts'
import { nameIn } from '../../../shared/lane/aim.ts'
import type { Command, Intent } from '../../../shared/lane/commands.ts'
import type { Decision } from '../../../shared/lane/refusal.ts'
import type { Party } from '../../../shared/lane/state.ts'
import type { Place } from '../../../shared/lane/terms.ts'
import { entryWords } from '../../../shared/lane/words.ts'
import { ok } from '../../../shared/result.ts'

/**
 * Why an entry waits for a decision. `at` is the place of another device's ball. An entry is `stuck` if its party is
 * out of reach and the desk could not be given it.
 */
export type Doubt =
  | { kind: 'justEntered' | 'taken'; at: Place }
  | { kind: 'restored' | 'changed' }
  | { kind: 'refused' | 'stuck'; message: string }

/** Something entered on this device that the server has not saved yet. */
export interface Entry {
  order: number
  command: Command & { party: number }
  /** Party ids repeat after a restore, so it takes this too to tell whose the entry is. */
  openedAt: number
  words: string
  /** For a correction, the balls that the scorekeeper saw it replace. */
  replaces?: string
  doubt?: Doubt
}

export const partyOf = ({ command, openedAt }: Entry) => ({ id: command.party, openedAt })

export const entriesFor = (entries: readonly Entry[], party: Pick<Party, 'id' | 'openedAt'> | null): Entry[] =>
  entries.filter(({ command, openedAt }) => command.party === party?.id && openedAt === party.openedAt)

/** An entry for the lane as the scorekeeper sees it, or why it cannot be made. */
export function newEntry(lane: OpenLane, intent: Intent, id: string, order = 0): Decision<Entry> {
  const { party } = lane
  const command = { ...intent, id, lane: lane.number, party: party.id, epoch: lane.epoch }
  const next = after(lane, command)
  if (!next.ok) return next
  const step = next.value.party.current.steps.at(-1)
  const isCorrection = step?.id === id && step.cause !== 'roll'
  const counts = isCorrection && step.before.map(({ balls }) => balls.map(({ pins, foul }) => (foul ? 'F' : pins)))
  const words = entryWords(command, (bowler) => nameIn(party, bowler))
  return ok({ order, command, openedAt: party.openedAt, words, ...(counts && { replaces: JSON.stringify(counts) }) })
}
