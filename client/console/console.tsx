import { useRef, useState } from 'react'
import { lanesTitle } from '../../shared/lane/pages.ts'
import { Mounted } from '../device/mounted.tsx'
import { SheetLink } from '../device/sheet-link.tsx'
import { useLink, useSignal } from '../live/hooks.ts'
import { useKeys } from '../pad/use-keys.ts'
import { classes } from '../ui/classes.ts'
import { Loading } from '../ui/loaded.tsx'
import { CallDesk } from './call-desk.tsx'
import { Notices } from './notices.tsx'
import { Pairing, usePairingLink } from './pairing.tsx'
import type { Keeper } from './queue/keeper.ts'
import type { Outbox } from './queue/outbox.ts'
import { Side } from './side.tsx'
import { Status } from './status.tsx'
import { useLanes } from './use-lanes.ts'

export function Console({ outbox, keeperOf }: { outbox: Outbox; keeperOf(lane: number): Keeper }) {
  const lanes = useLanes()
  const [first = 1, last = first] = lanes
  const { hello } = useLink()
  const pairingLink = usePairingLink()
  const kept = [useSignal(keeperOf(first).kept), useSignal(keeperOf(last).kept)]
  const isLocked = kept.every(({ problem }) => problem && problem.code !== 'NO_SUCH_LANE')
  const ownParty = hello?.you.parties.find((id) => id === kept[0]?.lane?.party?.id)
  const isPair = lanes.length > 1
  const main = useRef<HTMLElement>(null)
  const [keyboardSide, setKeyboardSide] = useState(0)
  useKeys(main, (key) => {
    const side = isPair ? ['ArrowLeft', 'ArrowRight'].indexOf(key) : -1
    if (side >= 0) setKeyboardSide(side)
    return side >= 0
  })
  const sides = lanes.map((lane, side) => (
    <Side
      key={lane}
      number={lane}
      keeper={keeperOf(lane)}
      outbox={outbox}
      isPair={isPair}
      hasKeyboard={!isPair || side === keyboardSide}
    />
  ))
  const isReady = hello !== null && !pairingLink.busy
  return (
    <div className={classes('console', isPair && 'pair')}>
      <Mounted kind="scorekeeper" />
      <header className="topbar">
        <h1>{lanesTitle(lanes)}</h1>
        <Status outbox={outbox} />
        {isReady && kept.some(({ lane }) => lane) && <CallDesk lanes={lanes} />}
      </header>
      <main ref={main}>
        <Notices lanes={lanes} outbox={outbox} />
        <SheetLink
          lane={first}
          party={ownParty}
          hidden={kept.some(({ lane }) => lane?.party)}
          className="button large accent keepsake"
        />
        {!isReady && <Loading />}
        {isReady &&
          (isLocked ? <Pairing lanes={lanes} linkError={pairingLink.error} /> : <div className="sides">{sides}</div>)}
      </main>
    </div>
  )
}
