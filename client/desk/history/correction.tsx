import { correctParty } from '../../../shared/api/lanes.ts'
import { previewGameCorrection } from '../../../shared/api/leagues.ts'
import { linesChangedBy } from '../../../shared/history/changed-lines.ts'
import type { Party } from '../../../shared/lane/state.ts'
import { useReview } from '../../books/editing/review.tsx'
import { FrameDialog } from '../../editors/frame-dialog.tsx'
import type { Send } from '../../editors/send.ts'
import { call } from '../../live/call.ts'
import { newCommandId } from '../../live/link.ts'
import { useWrite } from '../../live/queries.ts'
import type { Spot } from '../../ui/scorecard.tsx'

interface CorrectionProps extends Spot {
  party: Party
  game: number
  epoch: number
  onClose(): void
}

/** Corrects a frame wherever the party is. In a match the desk first sees what follows, so it needs `Reviews`. */
export function Correction({ epoch, ...props }: CorrectionProps) {
  const { party } = props
  const review = useReview()
  const correct = useWrite(correctParty)

  const send: Send = async (intent) => {
    const command = { ...intent, id: newCommandId() }
    const games = linesChangedBy(party, { ...command, lane: party.lane })
      .filter(({ position }) => position !== null)
      .map(({ line, game, pins, status }) => ({ bowler: line, game, pins, unfinished: status !== 'finished' }))
    if (party.match && games.length > 0) {
      const outcome = await call(previewGameCorrection, { match: party.match.id, games })
      const reachesTheBooks = outcome.lines.length + outcome.effects.length > 0
      if (reachesTheBooks && (await review({ outcome, asksWhy: false })) === null) return
    }
    await correct.mutateAsync({ party: party.id, command: { ...command, epoch } })
  }

  return <FrameDialog {...props} send={send} />
}
