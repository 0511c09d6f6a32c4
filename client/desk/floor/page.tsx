import './floor.css'
import { useState } from 'react'
import { floorTopic } from '../../../shared/api/floor.ts'
import { visitOf } from '../../../shared/floor/bill.ts'
import type { Visit } from '../../../shared/floor/schemas.ts'
import type { Party } from '../../../shared/lane/state.ts'
import { useTopic } from '../../live/hooks.ts'
import { classes } from '../../ui/classes.ts'
import { Loading } from '../../ui/loaded.tsx'
import { Tonight } from '../night/tonight.tsx'
import { Asks } from '../screens/asks.tsx'
import { useClock } from '../shell/alley.ts'
import { UnsentBalls } from '../stranded/unsent-balls.tsx'
import { FloorContext } from './context.ts'
import { FirstSteps } from './first-steps.tsx'
import { Grid } from './grid.tsx'
import { HoldList } from './hold-list.tsx'
import { LaneDialog } from './lane-dialog.tsx'
import { Receipt } from './receipt.tsx'
import { Toolbar } from './toolbar.tsx'
import { WaitingList } from './waiting-list.tsx'

/** More lanes than this need the page's whole width, and the lists go below them. */
const MOST_BESIDE_LISTS = 48

export default function FloorPage() {
  const floor = useTopic(floorTopic)
  const clock = useClock()
  const [picked, setPicked] = useState<number>()
  const [closed, setClosed] = useState<Visit>()
  if (!floor) return <Loading />
  function showReceipt(party: Party) {
    setClosed(visitOf(party, clock.now()))
    setPicked(undefined)
  }
  return (
    <FloorContext value={floor}>
      <div className={classes('floor', floor.lanes.length > MOST_BESIDE_LISTS && 'crowded')}>
        <Toolbar onPick={setPicked} />
        <Grid onPick={setPicked} />
        <div className="floor-side">
          {closed && <Receipt key={closed.party} visit={closed} onDone={() => setClosed(undefined)} />}
          <Asks />
          <UnsentBalls />
          <Tonight />
          <WaitingList />
          <HoldList />
          <FirstSteps />
        </div>
      </div>
      {picked && <LaneDialog key={picked} lane={picked} onClosed={showReceipt} onClose={() => setPicked(undefined)} />}
    </FloorContext>
  )
}
