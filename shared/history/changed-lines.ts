import type { Command } from '../lane/commands.ts'
import { decideAfterClosing } from '../lane/decide.ts'
import { evolve } from '../lane/evolve.ts'
import type { Party } from '../lane/state.ts'
import { addHistoryChanges, type GameSummary, type HistoryChanges } from '../lane/summary.ts'
import { laneAlone } from '../lane/surroundings.ts'

/** The lines of history that a correction would write anew. One that would be refused writes none. */
export function linesChangedBy(party: Party, command: Command): GameSummary[] {
  const events = decideAfterClosing(party, 0, command, laneAlone(0))
  const changes: HistoryChanges = { written: [], erased: [] }
  if (events.ok) addHistoryChanges(changes, party, events.value.reduce(evolve, party))
  return changes.written
}
