import type { Intent } from '../../../shared/lane/commands.ts'
import type { Party } from '../../../shared/lane/state.ts'
import type { Send } from '../../editors/send.ts'
import { useLive } from '../../live/hooks.ts'
import { newCommandId } from '../../live/link.ts'

/** Sends a command to a lane, and throws its refusal. */
export function useCommand() {
  const { link } = useLive()
  return async (lane: number, intent: Intent, id = newCommandId()): Promise<void> => {
    const reply = await link.send({ ...intent, id, lane })
    if (!reply.ok) throw new Error(reply.error.message)
  }
}

/** A command names its party, so that it never reaches the lane's next one. */
export function useSend(party: Party): Send {
  const command = useCommand()
  return (intent) => command(party.lane, { ...intent, party: party.id })
}
