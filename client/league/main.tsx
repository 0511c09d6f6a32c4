import '../ui/ui.css'
import { connected } from '../live/connected.tsx'
import { mount } from '../ui/mount.ts'
import { LeaguePage } from './league-page.tsx'

mount(connected('/league', <LeaguePage />))
