import '../ui/ui.css'
import { mount } from '../ui/mount.ts'
import { SetUp } from './set-up.tsx'

// Pasting a newer link over an older one changes only the part after #, which loads nothing by itself.
addEventListener('hashchange', () => location.reload())

mount(<SetUp secret={location.hash.slice(1)} />)
