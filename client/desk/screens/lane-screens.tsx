import './screens.css'
import { useState } from 'react'
import { screensTopic } from '../../../shared/api/screens.ts'
import { useTopic } from '../../live/hooks.ts'
import { AddTv } from './add-tv.tsx'
import { Connection } from './kinds.tsx'
import { PairConsole } from './pair-console.tsx'
import { ScreenActions } from './screen-actions.tsx'

export function LaneScreens({ lane }: { lane: number }) {
  const screens = useTopic(screensTopic)?.screens.filter(({ lanes }) => lanes.includes(lane))
  const [open, setOpen] = useState<'console' | 'tv'>()
  const close = () => setOpen(undefined)
  return (
    <section className="stack tight" aria-label="Screens">
      <div className="row">
        <h3 className="grow">Screens</h3>
        <button type="button" className="button small" onClick={() => setOpen('console')}>
          Pair a console
        </button>
        <button type="button" className="button small" onClick={() => setOpen('tv')}>
          Add a TV
        </button>
      </div>
      {screens?.length === 0 && <p className="muted">Nothing is paired with this lane.</p>}
      {screens?.map((screen) => (
        <div key={screen.id} className="row spread">
          <span>
            <bdi>{screen.label}</bdi> <Connection screen={screen} />
          </span>
          <ScreenActions screen={screen} />
        </div>
      ))}
      {open === 'console' && <PairConsole lane={lane} onClose={close} />}
      {open === 'tv' && <AddTv lane={lane} onClose={close} />}
    </section>
  )
}
