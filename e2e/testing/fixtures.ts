import { rmSync } from 'node:fs'
import { test as base, onTestFinished } from 'vitest'
import { openAlley } from './alley.ts'
import { tempFolder } from './server.ts'

/** An empty folder that goes when the test ends. */
export function scratchFolder() {
  const folder = tempFolder()
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A test that asks for `alley` gets a server of its own. */
export const test = base.extend({
  alley: async ({ task: _task }, use) => {
    const alley = await openAlley()
    await use(alley)
    await alley.close()
  },
})
