import { createRequire } from 'node:module'
import { dirname } from 'node:path'

const require = createRequire(import.meta.url)

/** The folder of this package, whether the code runs from its source or from dist. */
export const packageRoot = dirname(require.resolve('pinfall/package.json'))

export const { version }: { version: string } = require('pinfall/package.json')
