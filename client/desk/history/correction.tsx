import { useState } from 'react'
import { correctParty } from '../../../shared/api/lanes.ts'
import { type Outcome, previewGameCorrection } from '../../../shared/api/leagues.ts'
import { linesChangedBy } from '../../../shared/history/changed-lines.ts'
import type { Party } from '../../../shared/lane/state.ts'
import { OutcomeList } from '../../books/outcome.tsx'
import { FrameDialog } from '../../editors/frame-dialog.tsx'
import type { Send } from '../../editors/send.ts'
import { call } from '../../live/call.ts'
import { newCommandId } from '../../live/link.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import type { Spot } from '../../ui/scorecard.tsx'

interface CorrectionProps extends Spot {
  party: Party
  game: number
  epoch: number
  onClose(): void
}

interface Question {
  outcomes: (Outcome & { line: number; isWhole: boolean })[]
  answer(isAgreed: boolean): void
}

function Consequences({ outcomes, answer }: Question) {
  return (
    <Dialog title="What this changes in the league" wide onClose={() => answer(false)}>
      {outcomes.map((outcome) =>
        outcome.isWhole ? (
          <OutcomeList key={outcome.line} outcome={outcome} />
        ) : (
          <Alert key={outcome.line} tone="warn">
            This leaves a game unfinished. Until its balls are entered it is in no average, and the match is provisional.
          </Alert>
        ),
      )}
      {outcomes.length > 1 && <p className="muted small">Each bowler's change is worked out by itself.</p>}
      <div className="row end">
        <button type="button" className="button" onClick={() => answer(false)}>
          Go back
        </button>
        <button type="button" className="button primary" onClick={() => answer(true)}>
          Save the correction
        </button>
      </div>
    </Dialog>
  )
}

/** Corrects a frame wherever the party is. In a match, the desk first sees what follows in the league. */
export function Correction({ epoch, ...props }: CorrectionProps) {
  const { party } = props
  const [question, setQuestion] = useState<Question>()
  const correct = useWrite(correctParty)

  const send: Send = async (intent) => {
    const command = { ...intent, id: newCommandId() }
    const lines = linesChangedBy(party, { ...command, lane: party.lane })
    const previews = lines.flatMap(({ matchId, position, line, game, pins, status }) => {
      if (matchId === null || position === null) return []
      const preview = call(previewGameCorrection, { match: matchId, bowler: line, game, pins })
      return preview.then((outcome) => ({ ...outcome, line, isWhole: status === 'finished' }))
    })
    const outcomes = await Promise.all(previews)
    if (outcomes.length > 0) {
      const isAgreed = await new Promise<boolean>((answer) => setQuestion({ outcomes, answer }))
      setQuestion(undefined)
      if (!isAgreed) throw new Error('Nothing has been saved.')
    }
    await correct.mutateAsync({ party: party.id, command: { ...command, epoch } })
  }

  return (
    <>
      <FrameDialog {...props} send={send} />
      {question && <Consequences {...question} />}
    </>
  )
}
