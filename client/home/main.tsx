import '../ui/tv.css'
import { Logo } from '../ui/logo.tsx'
import { mount } from '../ui/mount.ts'

mount(
  <main>
    <h1>
      <Logo />
    </h1>
    <a href="/desk">Front desk</a> <a href="/calculator">Calculator</a>
  </main>,
)
