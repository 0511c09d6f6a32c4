import { randomBytes } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DEMO_LANES, fillAlley } from '../demo/alley.ts'
import { openLog } from '../log.ts'
import { type ServerOptions, startServer } from '../server.ts'
import { originsOf, untilStopped } from './serve.ts'

const SIGHTS = [
  ['Front desk', '/desk'],
  ['League night', '/desk/night'],
  ['A match overhead', '/lanes/1-2'],
  ['Its console', '/lanes/1-2/score'],
  ['Open play overhead', '/lanes/7'],
  ['League page', '/league'],
  ['Calculator', '/calculator'],
] as const

const tour = ([origin, ...others]: string[], password: string, folder: string): string =>
  [
    'A simulated alley is bowling.',
    '',
    ...SIGHTS.map(([sight, path]) => `  ${sight.padEnd(20)}${origin}${path}`),
    '',
    `  ${'Desk password'.padEnd(20)}${password}`,
    '',
    ...(others.length > 0 ? [`A phone or a TV on this network reaches it at ${others.join(' or ')}`] : []),
    `Ctrl+C stops it, and removes ${folder}`,
  ].join('\n')

export async function run({ port, host }: Pick<ServerOptions, 'port' | 'host'>): Promise<number> {
  const stopped = untilStopped()
  const data = await mkdtemp(join(tmpdir(), 'pinfall-demo-'))
  const password = randomBytes(6).toString('hex')
  try {
    const server = await startServer({ port, host, data, password, lanes: DEMO_LANES }, openLog())
    try {
      const origins = originsOf(server, host)
      await fillAlley(server.services, origins[0] ?? '', password)
      console.log(tour(origins, password, data))
      await stopped
    } finally {
      await server.stop()
    }
  } finally {
    await rm(data, { recursive: true, force: true, maxRetries: 3 })
  }
  return 0
}
