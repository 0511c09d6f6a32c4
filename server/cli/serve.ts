import { setFlagsFromString } from 'node:v8'
import { addressesOf, EVERY_INTERFACE } from '../alley/addresses.ts'
import { openLog } from '../log.ts'
import { type RunningServer, type ServerOptions, startServer } from '../server.ts'

/** Where a browser finds the server, this machine's own address first. */
export function originsOf({ services, protocol, port }: RunningServer, host: string): string[] {
  const local = addressesOf({ protocol, host: EVERY_INTERFACE.includes(host) ? 'localhost' : host, port })
  return [...new Set([...local, ...services.addresses()])]
}

function welcome(server: RunningServer, host: string): string {
  const { house, folder } = server.services
  const origins = originsOf(server, host)
  const secret = house.setUpSecret()
  const lines = [`Pinfall is running, with its data in ${folder}`, '', ...origins.map((origin) => `  ${origin}`), '']
  if (secret)
    lines.push(
      'Set up your alley with this one-time link:',
      '',
      ...origins.map((origin) => `  ${origin}/setup#${secret}`),
      '',
    )
  else lines.push(`The front desk is at ${origins[0]}/desk`)
  return lines.join('\n')
}

/** The listeners stay: npm passes Ctrl+C on a second time, which must not cut the stopping short. */
export const untilStopped = () =>
  new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve)
  })

export async function run(options: Omit<ServerOptions, 'password'>): Promise<number> {
  // V8 would take a game's frames to be long-lived, and so keep what every ball leaves behind until a full collection.
  setFlagsFromString('--no-allocation-site-pretenuring')
  const stopped = untilStopped()
  const server = await startServer({ ...options, password: process.env.PINFALL_DESK_PASSWORD }, openLog())
  console.log(welcome(server, options.host))
  await stopped
  await server.stop()
  return 0
}
