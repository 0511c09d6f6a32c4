import { ok } from '../result.ts'
import type { Entrant } from './commands.ts'
import { type Decision, refuse } from './refusal.ts'
import type { Lane, Party } from './state.ts'
import type { Seat } from './terms.ts'

/** What a command may need from beyond its own lane. */
export interface Surroundings {
  now: number
  lane(number: number): Lane | undefined
  party(id: number): Party | undefined
  newPartyId(): number
  /** The bowler on file with that id, or a new bowler of that name. */
  enrol(entrant: Entrant): Pick<Seat, 'id' | 'name'> | undefined
}

/** All that a console knows. It is enough for balls, corrections, undo and the next game. */
export const laneAlone = (now: number): Surroundings => ({
  now,
  lane: () => undefined,
  party: () => undefined,
  newPartyId: () => 0,
  enrol: () => undefined,
})

export const entrantOf = (given: Entrant | number): Entrant => (typeof given === 'number' ? { id: given } : given)

export function seatFor(given: Entrant | number, around: Surroundings): Decision<Seat> {
  const entrant = entrantOf(given)
  const bowler = around.enrol(entrant)
  if (!bowler) return refuse('NO_SUCH_BOWLER', `There is no bowler ${entrant.id} on file.`)
  const { id: _id, name: _name, onFile: _onFile, ...terms } = entrant
  return ok({ id: bowler.id, name: bowler.name, ...terms, handicap: terms.handicap ?? 0 })
}
