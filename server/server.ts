import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Logger } from 'pino'
import { loadKeys } from './access/keys.ts'
import { hashPassword } from './access/password.ts'
import { addressesOf } from './alley/addresses.ts'
import { loadHouse } from './alley/house.ts'
import { findFeatures } from './features.ts'
import { makeApp } from './http/app.ts'
import { buildId } from './http/pages.ts'
import type { Route } from './http/route.ts'
import { loadLanes } from './lanes/lanes.ts'
import { listeners } from './listeners.ts'
import { openSockets } from './live/sockets.ts'
import { serveTopics } from './live/topics.ts'
import { Refused } from './refused.ts'
import type { Services } from './services.ts'
import { openFolder } from './store/folder.ts'
import { startJobs } from './store/jobs.ts'

export interface ServerOptions {
  data: string
  port: number
  host: string
  lanes?: number | undefined
  /** Sets up a new data folder with no set-up page. */
  password?: string | undefined
}

function whyNotListening(error: NodeJS.ErrnoException, { host, port }: ServerOptions): Error {
  const reasons: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop the program that has it, or choose another with --port.`,
    EACCES: `This user may not use port ${port}. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: `${host} is not an address of this computer. Leave --host out, or give one that is.`,
    ENOTFOUND: `${host} is not an address of this computer. Leave --host out, or give one that is.`,
  }
  const reason = reasons[error.code ?? '']
  return reason ? new Refused(409, 'CANNOT_LISTEN', reason) : error
}

/** Wires everything together, and resolves once the server listens. */
export async function startServer(options: ServerOptions, log: Logger) {
  const stops: (() => unknown)[] = []
  const onStop = (stop: () => unknown) => void stops.unshift(stop)
  async function stop(): Promise<void> {
    for (const next of stops.splice(0)) await next()
  }

  try {
    const database = await openFolder(options.data, log)
    onStop(database.close)
    const house = await loadHouse(database, log)
    if (options.lanes && options.lanes !== house.settings().lanes) await house.change({ lanes: options.lanes })
    if (options.password && house.setUpSecret()) await house.setUp(await hashPassword(options.password), {})
    const keys = await loadKeys(database, log)
    const lanes = await loadLanes(database, house, log)
    const jobs = startJobs(database.file)
    onStop(jobs.close)
    const sockets = openSockets(keys, buildId(), log)
    const topics = serveTopics(sockets, log)

    const server = createServer()
    const port = () => (server.address() as AddressInfo | null)?.port ?? options.port
    const addresses = () => addressesOf({ protocol: 'http', host: options.host, port: port() })
    const services: Services = {
      folder: options.data,
      database,
      jobs,
      house,
      keys,
      lanes,
      sockets,
      topics,
      bowlerChanges: listeners(log),
      log,
      addresses,
      onStop,
    }
    const routes: Route[] = []
    for (const feature of await findFeatures()) routes.push(...(await feature(services)))
    server.on('request', makeApp(routes, keys, log))
    sockets.attach(server)
    await once(server.listen(options.port, options.host), 'listening').catch((error) => {
      throw whyNotListening(error, options)
    })
    onStop(async () => {
      await lanes.finish()
      const closed = sockets.close()
      setTimeout(() => server.closeAllConnections(), 1000).unref()
      await closed
    })
    return { services, routes, port: port(), stop }
  } catch (error) {
    await stop()
    throw error
  }
}

export type RunningServer = Awaited<ReturnType<typeof startServer>>
