import type { Command, Entrant } from '../../shared/lane/commands.ts'
import { everySeat } from '../../shared/lane/lineup.ts'
import type { Lane } from '../../shared/lane/state.ts'
import { entrantOf } from '../../shared/lane/surroundings.ts'
import { type Caller, mayScore } from '../access/caller.ts'
import { notAllowed, type Refused } from '../refused.ts'
import type { KnownBowler } from '../store/names.ts'

/** These reach beyond the sender's lane, or change what is to be paid. */
const DESK_ONLY: Command['type'][] = ['move', 'moveBowler', 'extend', 'reopen']

/** Everyone whom a command brings onto a lane. */
export function entrantsOf(command: Command): Entrant[] {
  if (command.type === 'open') return [...command.bowlers, ...(command.bench ?? [])].map(entrantOf)
  if (command.type === 'add') return [entrantOf(command.bowler)]
  return command.type === 'substitute' ? [entrantOf(command.by)] : []
}

/** A scorekeeper who could name bowlers by id could read the directory, and put games on anyone's record. */
function touchesTheBooks(command: Command, lane: Lane, known: ReadonlyMap<number, KnownBowler>): boolean {
  if (command.type === 'rename') return known.get(command.bowler)?.onFile ?? false
  if (command.type === 'setBowler')
    return Boolean(command.league ?? (lane.party?.match && (command.handicap ?? command.noTap ?? null) !== null))
  if (command.type === 'open' && command.match) return true
  const isOfParty = (id: number) => lane.party && everySeat(lane.party).some((seat) => seat.id === id)
  // A substitute who is new to the league goes on file, since their games count from tonight.
  const mayGoOnFile = command.type === 'substitute' && Boolean(lane.party?.match)
  return entrantsOf(command).some(
    ({ id, onFile, league }) => (onFile && !mayGoOnFile) || league || (id !== undefined && !isOfParty(id)),
  )
}

export function whyForbidden(
  caller: Caller,
  lane: Lane,
  command: Command,
  known: ReadonlyMap<number, KnownBowler>,
): Refused | undefined {
  if (caller.role === 'desk') return undefined
  if (!mayScore(caller, lane))
    return notAllowed(caller.role, `This device does not keep score for lane ${lane.number}.`)
  if (DESK_ONLY.includes(command.type) || touchesTheBooks(command, lane, known)) {
    return notAllowed(caller.role, 'Only the desk can do that.')
  }
  return undefined
}
