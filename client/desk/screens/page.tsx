import './screens.css'
import { useState } from 'react'
import { type Screen, screensTopic } from '../../../shared/api/screens.ts'
import { lanesTitle } from '../../../shared/lane/pages.ts'
import { upTo } from '../../../shared/lists.ts'
import { lanUrl } from '../../alley/lan-url.ts'
import { useTopic } from '../../live/hooks.ts'
import { Empty } from '../../ui/empty.tsx'
import { Loading } from '../../ui/loaded.tsx'
import { useAlley } from '../shell/alley.ts'
import { AddSensor } from './add-sensor.tsx'
import { AddTv } from './add-tv.tsx'
import { Asks } from './asks.tsx'
import { Connection, KINDS } from './kinds.tsx'
import { PairConsole } from './pair-console.tsx'
import { ScreenActions } from './screen-actions.tsx'

const ScreenTable = ({ screens }: { screens: Screen[] }) => (
  <div className="card scroll">
    <table className="table" aria-label="Paired screens">
      <thead>
        <tr>
          {['Where', 'Name', 'Kind', 'Status'].map((title) => (
            <th key={title}>{title}</th>
          ))}
          <th>
            <span className="sr-only">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {screens.map((screen) => (
          <tr key={screen.id}>
            <th scope="row">{lanesTitle(screen.lanes)}</th>
            <td>
              <bdi>{screen.label}</bdi>
            </td>
            <td>{KINDS[screen.kind]}</td>
            <td>
              <Connection screen={screen} />
            </td>
            <td>
              <ScreenActions screen={screen} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  </div>
)

export default function ScreensPage() {
  const alley = useAlley()
  const screens = useTopic(screensTopic)?.screens
  const [open, setOpen] = useState<'tv' | 'console' | 'sensor'>()
  if (!screens) return <Loading />
  const close = () => setOpen(undefined)
  /** Screens are put up lane after lane, so a dialog starts at the first lane that has none. */
  const firstWithout = (wanted: Screen['kind']) =>
    upTo(alley.lanes).find((lane) => !screens.some(({ kind, lanes }) => kind === wanted && lanes.includes(lane))) ?? 1
  return (
    <>
      <div className="row">
        <h1 className="grow">Screens</h1>
        <button type="button" className="button primary" onClick={() => setOpen('tv')}>
          Add a TV
        </button>
        <button type="button" className="button" onClick={() => setOpen('console')}>
          Pair a console
        </button>
        <button type="button" className="button" onClick={() => setOpen('sensor')}>
          Add a sensor
        </button>
      </div>
      <Asks />
      {screens.length > 0 ? (
        <ScreenTable screens={screens} />
      ) : (
        <Empty title="No screens yet">
          <p>
            Open <b>{lanUrl('', alley.addresses)}</b> on a TV. It shows a code, which you enter under Add a TV.
          </p>
          <p>To keep score on a tablet or a phone, choose Pair a console.</p>
        </Empty>
      )}
      {open === 'tv' && <AddTv lane={firstWithout('overhead')} onClose={close} />}
      {open === 'console' && <PairConsole lane={firstWithout('tablet')} onClose={close} />}
      {open === 'sensor' && <AddSensor onClose={close} />}
    </>
  )
}
