import { useState } from 'react'
import { ahead } from '../../../shared/lane/ahead.ts'
import type { Command, Intent } from '../../../shared/lane/commands.ts'
import type { Lane, Party } from '../../../shared/lane/state.ts'
import { newCommandId } from '../../live/link.ts'
import { useCommand } from './use-command.ts'

/** The party with what the desk has sent and not yet had answered, so that a quick second key meets the right rack. */
export function useScoring(lane: Lane, saved: Party) {
  const send = useCommand()
  const [sent, setSent] = useState<Command[]>([])
  const [error, setError] = useState<string | null>(null)

  async function enter(intent: Intent): Promise<void> {
    const command = { ...intent, id: newCommandId(), lane: lane.number, party: saved.id, epoch: lane.epoch }
    setError(null)
    setSent((commands) => [...commands, command])
    await send(lane.number, command, command.id).catch((failure: Error) => setError(failure.message))
    setSent((commands) => commands.filter((other) => other !== command))
  }

  return {
    party: ahead({ ...lane, party: saved }, sent).party,
    waiting: sent.flatMap((command) => (command.type === 'roll' && command.at) || []),
    enter,
    error,
  }
}
