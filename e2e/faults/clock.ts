import { writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** A server started with `env` has a clock that the test sets. */
export function wrongClock(folder) {
  const file = join(folder, 'offset')
  writeFileSync(file, '0')
  return {
    env: { CLOCK_FILE: file, NODE_OPTIONS: `--import ${new URL('./wrong-clock.js', import.meta.url)}` },
    setOffBy: (ms) => writeFileSync(file, String(ms)),
  }
}
