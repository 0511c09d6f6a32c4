import { getParty } from '../../../shared/api/history.ts'
import { replay } from '../../../shared/lane/evolve.ts'
import type { LaneCard } from '../../books/sheets/match-page.tsx'
import { useRead } from '../../live/queries.ts'
import { Loaded } from '../../ui/loaded.tsx'
import { Correction } from '../history/correction.tsx'

export interface FrameToCorrect {
  card: LaneCard
  frame: number
}

/** Corrects a frame of a match's scorecard, from its party's log. */
export function BallCorrection({ card, frame, onClose }: FrameToCorrect & { onClose(): void }) {
  const log = useRead(getParty, { party: card.party })
  return (
    <Loaded query={log}>
      {({ events, epoch }) => {
        const party = replay(events)
        return party && <Correction {...{ party, epoch, frame, onClose }} game={card.game} bowler={card.line} />
      }}
    </Loaded>
  )
}
