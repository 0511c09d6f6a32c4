import { useState } from 'react'
import { Dialog } from '../../ui/dialog.tsx'
import { useFloor } from './context.ts'
import { GroupForm } from './group-form.tsx'
import { choiceOf, isEmpty, LaneChoice } from './lane-fields.tsx'
import { type Expected, OpenForm } from './open-form.tsx'

interface Props {
  expected: Expected
  isGroup: boolean
  onSeated(): Promise<unknown>
  onClose(): void
}

/** Opens lanes for a party that was waiting, or that they were held for. */
export function SeatDialog({ expected, isGroup, onSeated, onClose }: Props) {
  const [wanted, setWanted] = useState(expected.lanes?.[0])
  const choices = useFloor().lanes.filter(isEmpty)
  const lane = choiceOf(choices, wanted)
  const onOpened = () => onSeated().finally(onClose)
  return (
    <Dialog title={`Seat ${expected.title}`} wide onClose={onClose}>
      {isGroup ? (
        <GroupForm expected={expected} onOpened={onOpened} />
      ) : (
        <>
          <LaneChoice label="Lane" choices={choices} lane={lane} onLane={setWanted} />
          <OpenForm lane={lane} expected={expected} onOpened={onOpened} />
        </>
      )}
    </Dialog>
  )
}
