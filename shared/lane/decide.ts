import { ok } from '../result.ts'
import type { Command } from './commands.ts'
import { correct, enter, reassign } from './correct.ts'
import type { Fact, LaneEvent } from './events.ts'
import { add, remove, rename, reorder } from './lineup.ts'
import { type Decision, refuse } from './refusal.ts'
import { attend, setBowler, skip, substitute } from './reseat.ts'
import { nextGame, practice, roll } from './roll.ts'
import type { Lane, Party } from './state.ts'
import { type Entry, extend, move, moveBowler, open, reopen } from './stay.ts'
import type { Surroundings } from './surroundings.ts'
import { undo } from './undo.ts'

type PartyCommand = Exclude<Command, { type: 'open' | 'reopen' | 'move' | 'moveBowler' }>

function factFor(party: Party, command: PartyCommand, around: Surroundings): Decision<Fact> {
  switch (command.type) {
    case 'roll':
      return roll(party, command)
    case 'undo':
      return undo(party, command)
    case 'correct':
      return correct(party, command)
    case 'enter':
      return enter(party, command)
    case 'reassign':
      return reassign(party, command)
    case 'nextGame':
      return nextGame(party, command)
    case 'add':
      return add(party, command, around)
    case 'rename':
      return rename(party, command)
    case 'reorder':
      return reorder(party, command)
    case 'remove':
      return remove(party, command)
    case 'skip':
      return skip(party, command)
    case 'setBowler':
      return setBowler(party, command)
    case 'attend':
      return attend(party, command)
    case 'substitute':
      return substitute(party, command, around)
    case 'setStyle':
      if (party.match) return refuse('NOT_POSSIBLE', 'A match is bowled in the style of its league.')
      return ok({ type: 'restyled', style: command.style })
    case 'practice':
      return practice(party, command)
    case 'extend':
      return extend(party, command, around)
    case 'close':
      return ok({ type: 'closed' })
  }
}

function entriesFor(lane: Lane, command: Command, around: Surroundings): Decision<Entry[]> {
  if (command.type === 'open') return open(lane, command, around)
  if (command.type === 'reopen') return reopen(lane, command, around)
  if (!lane.party) return refuse('NO_PARTY', `Lane ${lane.number} is not open.`)
  if (command.type === 'move') return move(lane.party, command, around)
  if (command.type === 'moveBowler') return moveBowler(lane.party, command, around)
  const fact = factFor(lane.party, command, around)
  return fact.ok ? ok([{ party: lane.party.id, lane: lane.number, fact: fact.value }]) : fact
}

function whyStale(lane: Lane, command: Command): string | undefined {
  const { epoch = lane.epoch, expectedSeq = lane.seq } = command
  const isGone = (party: number | undefined) => party !== undefined && party !== lane.party?.id
  if (epoch !== lane.epoch) return 'A backup was restored since this was entered.'
  if (isGone(command.party) || (command.type === 'roll' && isGone(command.at?.party))) {
    return `That party is no longer on lane ${lane.number}.`
  }
  return expectedSeq === lane.seq ? undefined : `Lane ${lane.number} is at seq ${lane.seq}, not ${expectedSeq}.`
}

/** What a command does: the events to append, this lane's first, or the reason that it cannot. */
export function decide(lane: Lane, command: Command, around: Surroundings): Decision<LaneEvent[]> {
  const stale = whyStale(lane, command)
  if (stale) return refuse('STALE', stale)
  const entries = entriesFor(lane, command, around)
  if (!entries.ok) return entries
  return ok(
    entries.value.map(({ party, lane, fact }) => ({ party, lane, time: around.now, command: command.id, fact })),
  )
}

/** The last two let in what a console took while offline, if that ran out of practice or into another game. */
const AFTER_CLOSING: Command['type'][] = ['roll', 'undo', 'correct', 'enter', 'reassign', 'practice', 'nextGame']

/** A party that has left can still be corrected. The event is the party's alone, and goes to no lane's log. */
export function decideAfterClosing(party: Party, epoch: number, command: Command, around: Surroundings) {
  if (!AFTER_CLOSING.includes(command.type)) return refuse('NO_PARTY', 'That party has left. Reopen it first.')
  const lane = { number: party.lane, seq: command.expectedSeq ?? 0, epoch, party }
  const events = decide(lane, command, around)
  return events.ok ? ok(events.value.map((event): LaneEvent => ({ ...event, lane: null }))) : events
}
