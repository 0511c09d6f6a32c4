// Loaded before the server. Its clock is then off by the milliseconds that the file CLOCK_FILE holds.
import { readFileSync } from 'node:fs'

const offset = () => Number(readFileSync(process.env.CLOCK_FILE, 'utf8'))
const { now } = Date

globalThis.Date = new Proxy(Date, {
  construct: (Real, given, kind) => Reflect.construct(Real, given.length > 0 ? given : [now() + offset()], kind),
})
Date.now = () => now() + offset()
