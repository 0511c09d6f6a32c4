import { getParty } from '../../../shared/api/history.ts'
import { correctParty } from '../../../shared/api/lanes.ts'
import { previewGameCorrection } from '../../../shared/api/leagues.ts'
import { commandSchema, type Intent } from '../../../shared/lane/commands.ts'
import { decideAfterClosing } from '../../../shared/lane/decide.ts'
import { evolve, replay } from '../../../shared/lane/evolve.ts'
import type { Party } from '../../../shared/lane/state.ts'
import { addHistoryChanges, type HistoryChanges } from '../../../shared/lane/summary.ts'
import { laneAlone } from '../../../shared/lane/surroundings.ts'
import { useReview } from '../../books/keeping/review.tsx'
import type { MatchCard } from '../../books/sheets/match-page.tsx'
import { useBooks } from '../../books/use-books.ts'
import { FrameDialog } from '../../editors/frame-dialog.tsx'
import { call } from '../../live/call.ts'
import { newCommandId } from '../../live/link.ts'
import { useWrite } from '../../live/queries.ts'
import { Loaded } from '../../ui/loaded.tsx'

export interface FrameToCorrect {
  match: number
  card: MatchCard
  frame: number
}

/** The games that a correction would rewrite, found by making it here first. */
function gamesAfter(party: Party, intent: Intent) {
  const command = commandSchema.parse({ ...intent, id: 'trial', lane: party.lane })
  const events = decideAfterClosing(party, 0, command, laneAlone(Date.now()))
  if (!events.ok) throw new Error(events.error.message)
  const changes: HistoryChanges = { written: [], erased: [] }
  addHistoryChanges(changes, party, events.value.reduce(evolve, party))
  return changes.written.map(({ line, game, pins, status }) => ({
    bowler: line,
    game,
    pins,
    unfinished: status !== 'finished',
  }))
}

/** Corrects a frame of a match, once the desk has seen what that does to the books. */
export function BallCorrection({ match, card, frame, onClose }: FrameToCorrect & { onClose(): void }) {
  const log = useBooks(getParty, { party: card.party })
  const correct = useWrite(correctParty)
  const review = useReview()

  async function send(party: Party, epoch: number, intent: Intent) {
    const games = gamesAfter(party, intent)
    const outcome = games.length > 0 && (await call(previewGameCorrection, { match, games }))
    if (outcome && (await review({ outcome, asksWhy: false })) === null) return
    await correct.mutateAsync({ party: party.id, command: { ...intent, id: newCommandId(), epoch } })
  }

  return (
    <Loaded query={log}>
      {({ events, epoch }) => {
        const party = replay(events)
        const spot = { game: card.game, bowler: card.line, frame }
        return (
          party && (
            <FrameDialog {...spot} party={party} send={(intent) => send(party, epoch, intent)} onClose={onClose} />
          )
        )
      }}
    </Loaded>
  )
}
