import '../ui/ui.css'
import './console.css'
import { LiveContext } from '../live/hooks.ts'
import { goLive } from '../live/live.ts'
import { signals } from '../live/signal.ts'
import { mount } from '../ui/mount.ts'
import { Console } from './console.tsx'
import { keepScore } from './queue/keeper.ts'
import { openOutbox } from './queue/outbox.ts'

const live = goLive()
const outbox = openOutbox(live.link)

mount(
  <LiveContext value={live}>
    <Console outbox={outbox} keeperOf={signals((lane: number) => keepScore(live, outbox, lane))} />
  </LiveContext>,
)
