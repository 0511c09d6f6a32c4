import { rmSync } from 'node:fs'
import { pino } from 'pino'
import { tempFolder } from './server.ts'

/** Every endpoint, socket event and topic that the built server serves. */
export async function catalogue() {
  const { startServer } = await import('../../dist/server/server.js')
  const data = tempFolder()
  const { routes, services, stop } = await startServer({ data, host: '127.0.0.1', port: 0 }, pino({ level: 'silent' }))
  await stop()
  rmSync(data, { recursive: true })
  return {
    endpoints: routes.map(({ endpoint }) => endpoint),
    events: services.sockets.questions().map(({ event }) => event),
    topics: services.topics.all(),
  }
}
