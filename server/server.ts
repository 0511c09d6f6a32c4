import type { AddressInfo } from 'node:net'
import type { Logger } from 'pino'
import { type GateOptions, openGate } from './access/gate.ts'
import { loadKeys } from './access/keys.ts'
import { hashPassword } from './access/password.ts'
import { addressesOf, type Listening } from './alley/addresses.ts'
import { loadHouse } from './alley/house.ts'
import { keepBackups } from './backups/backups.ts'
import { startFeatures } from './features.ts'
import { makeApp } from './http/app.ts'
import { type ListenOptions, listen, makeServer } from './http/listen.ts'
import { buildId } from './http/pages.ts'
import { loadLanes } from './lanes/lanes.ts'
import { keepLeagues } from './leagues/leagues.ts'
import { listeners } from './listeners.ts'
import { openSockets } from './live/sockets.ts'
import { serveTopics } from './live/topics.ts'
import type { Services } from './services.ts'
import { databaseFile, openFolder } from './store/folder.ts'
import { startJobs } from './store/jobs.ts'
import { whyNotOpened } from './store/soundness.ts'

export interface ServerOptions extends ListenOptions, GateOptions {
  data: string
  lanes?: number | undefined
  /** Sets up a new data folder with no set-up page. */
  password?: string | undefined
}

/** Wires everything together, and resolves once the server listens. */
export async function startServer(options: ServerOptions, log: Logger) {
  const stops: (() => unknown)[] = []
  const onStop = (stop: () => unknown) => void stops.unshift(stop)
  async function stop(): Promise<void> {
    for (const next of stops.splice(0)) await next()
  }

  try {
    const server = makeServer(options)
    const gate = openGate(options)
    const database = await openFolder(options.data, log)
    onStop(database.close)
    const house = await loadHouse(database, log)
    if (options.lanes && options.lanes !== house.settings().lanes) await house.change({ lanes: options.lanes })
    if (options.password && house.setUpSecret()) await house.setUp(await hashPassword(options.password), {})
    const keys = await loadKeys(database, log)
    const lanes = await loadLanes(database, house, log)
    const jobs = startJobs(database.file)
    onStop(jobs.close)
    const backups = await keepBackups({ folder: options.data, database, jobs, house, log })
    onStop(backups.stop)
    const sockets = openSockets(keys, gate, buildId(), log)
    const topics = serveTopics(sockets, log)

    const port = () => (server.address() as AddressInfo | null)?.port ?? options.port
    const protocol: Listening['protocol'] = options.cert ? 'https' : 'http'
    const addresses = () => addressesOf({ ...options, protocol, port: port() })
    const services: Services = {
      folder: options.data,
      database,
      jobs,
      backups,
      house,
      keys,
      lanes,
      leagues: keepLeagues({ database, jobs, log }),
      sockets,
      topics,
      bowlerChanges: listeners(log),
      log,
      addresses,
      onStop,
    }
    const routes = await startFeatures(services)
    server.on('request', makeApp(routes, keys, gate, log))
    sockets.attach(server)
    await listen(server, options)
    onStop(async () => {
      await lanes.finish()
      const closed = sockets.close()
      setTimeout(() => server.closeAllConnections(), 2000).unref()
      await closed
    })
    return { services, routes, protocol, port: port(), stop }
  } catch (error) {
    await stop()
    throw whyNotOpened(error, databaseFile(options.data))
  }
}

export type RunningServer = Awaited<ReturnType<typeof startServer>>
