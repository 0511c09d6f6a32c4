import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { tempFolder } from '../testing/server.ts'

/** A server started with `env` has a clock that the test sets. */
export function wrongClock() {
  const folder = tempFolder()
  const file = join(folder, 'offset')
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(file, '0')
  return {
    env: { CLOCK_FILE: file, NODE_OPTIONS: `--import ${new URL('./wrong-clock.js', import.meta.url)}` },
    setOffBy: (ms) => writeFileSync(file, String(ms)),
  }
}
