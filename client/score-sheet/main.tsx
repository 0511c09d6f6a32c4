import '../ui/ui.css'
import './sheet.css'
import { mount } from '../ui/mount.ts'
import { GuestSheet } from './guest-sheet.tsx'

mount(<GuestSheet token={location.pathname.split('/')[2] || '-'} />)
