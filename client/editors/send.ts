import type { Intent } from '../../shared/lane/commands.ts'
import type { Party } from '../../shared/lane/state.ts'

/** Sends a command to the party, and throws its refusal in words that can be shown. */
export type Send = (intent: Intent) => Promise<void>

export interface EditorProps {
  party: Party
  send: Send
}
