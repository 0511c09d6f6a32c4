import '../ui/ui.css'
import './shell/shell.css'
import { connected } from '../live/connected.tsx'
import { mount } from '../ui/mount.ts'
import { Desk } from './shell/desk.tsx'

mount(connected('/desk', <Desk />))
