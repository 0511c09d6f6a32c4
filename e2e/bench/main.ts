// `npm run bench` runs them all; `npm run bench -- house age` runs those named.
import { execFileSync } from 'node:child_process'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { tempFolder } from '../testing/server.ts'
import { hardware } from './figures.ts'

const BENCHMARKS = {
  house: ['house.ts'],
  ssd: ['house.ts', '--slow-sync', '1', '--rounds', '3'],
  'old-disk': ['house.ts', '--slow-sync', '10', '--rounds', '3'],
  age: ['age.ts'],
  busy: ['busy.ts'],
  desk: ['desk.ts'],
  import: ['import.ts'],
  standings: ['standings.ts'],
  crowd: ['crowd.ts'],
  memory: ['memory.ts'],
  browser: ['browser.ts'],
  notation: ['notation.ts'],
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)
if (!names.every((name) => name in BENCHMARKS)) {
  console.error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(', ')}.`)
  process.exit(2)
}

const env = { ...process.env, AGED_FOLDERS: tempFolder() }
const node = (...args) => execFileSync(process.execPath, args, { cwd: import.meta.dirname, env, stdio: 'inherit' })

if (!existsSync(join(import.meta.dirname, 'node_modules'))) node(process.env.npm_execpath, 'ci', '--loglevel', 'error')
console.log(hardware())
try {
  for (const name of names) node('--import', 'tsx', ...BENCHMARKS[name])
} finally {
  rmSync(env.AGED_FOLDERS, { recursive: true })
}
