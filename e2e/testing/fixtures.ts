import { test as base } from 'vitest'
import { openAlley } from './alley.ts'

/** A test that asks for `alley` gets a server of its own. */
export const test = base.extend({
  alley: async ({ task: _task }, use) => {
    const alley = await openAlley()
    await use(alley)
    await alley.close()
  },
})
