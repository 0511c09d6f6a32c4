import { useState } from 'react'
import { correctParty } from '../../../shared/api/lanes.ts'
import type { Night, NightTeam } from '../../../shared/api/night.ts'
import { onSameSide } from '../../../shared/night/pairs.ts'
import { newCommandId } from '../../live/link.ts'
import { useWrite } from '../../live/queries.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { Form } from '../../ui/form.tsx'
import { PairField } from './pair-field.tsx'

interface MoveProps {
  pairs: Night['pairs']
  /** Either team's: the other goes with it. */
  party: NonNullable<NightTeam['party']>
  onClose(): void
}

export function MoveMatch({ pairs, party, onClose }: MoveProps) {
  const [chosen, choose] = useState<number>()
  const move = useWrite(correctParty, onClose)
  const offered = pairs.find(({ heldFor }) => !heldFor) ?? pairs[0]
  const to = offered && (chosen ?? onSameSide(offered.lane, party.lane))
  return (
    <Dialog title="Move the match" onClose={onClose}>
      {to ? (
        <Form
          action="Move"
          onSubmit={() => move.mutateAsync({ party: party.id, command: { type: 'move', id: newCommandId(), to } })}
        >
          <PairField pairs={pairs} lane={to} onLane={choose} />
          <p className="muted">Both teams move with their scores, and each keeps its side of the pair.</p>
        </Form>
      ) : (
        <p>No pair is free. Close or move a party first.</p>
      )}
    </Dialog>
  )
}
