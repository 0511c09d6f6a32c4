import { ok } from '../result.ts'
import type { Command } from './commands.ts'
import { decide } from './decide.ts'
import { evolve, laneWith } from './evolve.ts'
import { gamesOf } from './game.ts'
import type { Decision } from './refusal.ts'
import type { Lane, Party } from './state.ts'
import { laneAlone } from './surroundings.ts'

export type OpenLane = Lane & { party: Party }

export const hasStep = (party: Party, id: string): boolean =>
  gamesOf(party).some(({ steps }) => steps.some((step) => step.id === id))

/** The lane as the server will have it after a command. */
export function after(lane: OpenLane, command: Command): Decision<OpenLane> {
  const events = decide(lane, command, laneAlone(0))
  if (!events.ok) return events
  const party = events.value.reduce<Party>(evolve, lane.party)
  return ok({ ...laneWith(lane, party), party })
}

/** The saved lane with unanswered commands on top of it. One whose event came before its reply is not counted again. */
export const ahead = (saved: OpenLane, commands: readonly Command[]): OpenLane =>
  commands.reduce((lane, command) => {
    const next = hasStep(saved.party, command.id) ? undefined : after(lane, command)
    return next?.ok ? next.value : lane
  }, saved)
