import { execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

export const PINFALL = fileURLToPath(new URL('../../dist/server/cli/main.js', import.meta.url))
export const PASSWORD = 'seven ten split'

export const tempFolder = () => mkdtempSync(join(tmpdir(), 'pinfall-'))

/** Runs a subcommand of the built product to its end. */
export const pinfall = (args, options = {}) =>
  spawnSync(process.execPath, [PINFALL, ...args], { encoding: 'utf8', maxBuffer: 2 ** 30, ...options })

/** The same while the caller goes on. It rejects unless the status is 0. */
export const pinfallLater = (args) => promisify(execFile)(process.execPath, [PINFALL, ...args], { maxBuffer: 2 ** 30 })

/**
 * The built server as a real process on loopback. It keeps its port and its data across restarts.
 * `under` is a command to run it under, such as strace; `password: ''` leaves it to be set up.
 */
export async function startServer({
  data = tempFolder(),
  lanes = 8,
  password = PASSWORD,
  env = {},
  args = [],
  under = [],
  program = PINFALL,
} = {}) {
  let child = null
  const server = {
    data,
    port: 0,
    url: '',
    output: '',
    pid: () => child.pid,
    async start() {
      const flags = ['--host', '127.0.0.1', '--port', String(server.port), '--data', data, ...args]
      if (lanes && !child) flags.push('--lanes', String(lanes))
      const [first, ...rest] = [...under, process.execPath, program, 'serve', ...flags]
      child = spawn(first, rest, { env: { ...process.env, PINFALL_DESK_PASSWORD: password, ...env } })
      const from = server.output.length
      server.url = await new Promise((resolve, reject) => {
        const hear = (text) => {
          server.output += text
          const url = /(https?:\/\/127\.0\.0\.1:\d+)\n/.exec(server.output.slice(from))?.[1]
          if (url) resolve(url)
        }
        child.stdout.setEncoding('utf8').on('data', hear)
        child.stderr.setEncoding('utf8').on('data', hear)
        child.on('close', () => reject(new Error(`The server did not start:\n${server.output.slice(from)}`)))
      })
      server.port = Number(new URL(server.url).port)
    },
    /** Resolves to the exit status. */
    async kill(signal = 'SIGKILL') {
      if (child.exitCode === null && child.signalCode === null) {
        child.kill(signal)
        await once(child, 'exit')
      }
      return child.exitCode
    },
    async restart(signal = 'SIGKILL') {
      await server.kill(signal)
      await server.start()
    },
    async remove() {
      await server.kill()
      rmSync(data, { recursive: true, force: true })
    },
  }
  await server.start()
  return server
}
