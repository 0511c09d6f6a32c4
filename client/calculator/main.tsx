import '../ui/ui.css'
import './calculator.css'
import { mount } from '../ui/mount.ts'
import { Calculator } from './calculator.tsx'

mount(<Calculator />)
