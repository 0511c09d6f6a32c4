import { login } from '../../shared/api/access.ts'
import { clientOf } from './client.ts'
import { PASSWORD, startServer } from './server.ts'

/** A running server with a signed-in desk and a guest. `close` ends it all and removes its data. */
export async function openAlley(options = {}) {
  const server = await startServer(options)
  const clients = []
  const as = (token?) => {
    clients.push(clientOf(server, token))
    return clients.at(-1)
  }
  const guest = as()
  const desk = as((await guest.call(login, { password: options.password ?? PASSWORD })).token)
  async function close() {
    for (const client of clients) client.disconnect()
    await server.remove()
  }
  return { server, guest, desk, as, close }
}
