import { setTimeout as sleep } from 'node:timers/promises'
import type { Intent } from '../../shared/lane/commands.ts'
import { lineOf, whoIsUp } from '../../shared/lane/game.ts'
import { frontier } from '../../shared/lane/line.ts'
import { isLastGame } from '../../shared/lane/roll.ts'
import type { Party } from '../../shared/lane/state.ts'
import type { Lanes } from '../lanes/lanes.ts'
import type { Desk } from './desk.ts'
import { playerNamed } from './people.ts'
import { between, bowlAt, type Random } from './simulator.ts'

/** What the demo's scenes are played with. It looks at the lanes directly, and changes them only as the desk. */
export interface Stage {
  desk: Desk
  lanes: Pick<Lanes, 'lane' | 'party'>
  random: Random
  stopped: AbortSignal
  /** Leaves work running until the demo stops. */
  goOn(work: () => Promise<void>): void
}

const SECONDS_A_BALL = [4, 11] as const

/** The next ball or the next game; nothing once the party has had what it paid for. */
function nextMove(party: Party, random: Random): Intent | undefined {
  if (party.practice) return { type: 'practice', on: false }
  const up = whoIsUp(party.current)
  const line = up && lineOf(party.current, up.bowler)
  const rack = line && frontier(line)?.rack
  if (rack) return { type: 'roll', ...bowlAt(rack, playerNamed(line.seat.name), random), at: up }
  const hasTime = Date.now() < (party.limit.until ?? Number.POSITIVE_INFINITY)
  return hasTime && !isLastGame(party) ? { type: 'nextGame' } : undefined
}

/** Resolves to whether there was anything to do. A refusal is no fault: a visitor may have entered that ball. */
async function move({ desk, lanes, random }: Stage, id: number): Promise<boolean> {
  const party = lanes.party(id)
  const intent = party && nextMove(party, random)
  if (intent) await desk.send(party.lane, { ...intent, party: id })
  return Boolean(intent)
}

/** Bowls at full speed until the party has so many frames behind it, counted over its games. */
export async function fastForward(stage: Stage, id: number, frames: number): Promise<void> {
  const done = ({ current }: Party) => (current.number - 1) * 10 + (whoIsUp(current)?.frame ?? 11) - 1
  for (let party = stage.lanes.party(id); party && done(party) < frames; party = stage.lanes.party(id)) {
    if (!(await move(stage, id))) return
  }
}

export const pause = ({ random, stopped }: Stage, least: number, most: number): Promise<void> =>
  sleep(between(random, least * 1000, most * 1000), undefined, { signal: stopped })

/** Bowls at a watchable pace until the party has finished or is closed. It follows the party if that is moved. */
export async function playOn(stage: Stage, id: number): Promise<void> {
  do await pause(stage, ...SECONDS_A_BALL)
  while (await move(stage, id))
}
