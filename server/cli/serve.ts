import { once } from 'node:events'
import { openLog } from '../log.ts'
import { type RunningServer, type ServerOptions, startServer } from '../server.ts'

function welcome({ services: { house, addresses, folder }, port }: RunningServer, host: string): string {
  const local = host === '0.0.0.0' || host === '::' ? [`http://localhost:${port}`] : []
  const origins = [...new Set([...local, ...addresses()])]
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

export const untilStopped = () => Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)))

export async function run(options: Omit<ServerOptions, 'password'>): Promise<number> {
  const stopped = untilStopped()
  const server = await startServer({ ...options, password: process.env.PINFALL_DESK_PASSWORD }, openLog())
  console.log(welcome(server, options.host))
  await stopped
  await server.stop()
  return 0
}
