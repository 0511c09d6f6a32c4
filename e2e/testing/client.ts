import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { io } from 'socket.io-client'
import { urlOf } from '../../client/live/call.ts'
import { getLane, sendCommand } from '../../shared/api/lanes.ts'
import { applyPatch } from '../../shared/lane/patch.ts'
import { entriesOf } from '../../shared/lane/testing/given.ts'

/** Someone who calls a server, with a token or as a guest. */
export function clientOf(server, token?) {
  const sockets = []
  const headers = token ? { authorization: `Bearer ${token}` } : {}

  /** The raw response. `file` is the body of an upload. */
  function request(endpoint, input = {}, file?) {
    const { method, path } = endpoint
    if (method === 'GET' || method === 'DELETE' || endpoint.upload) {
      return fetch(server.url + urlOf(endpoint, input), { method, headers, body: file })
    }
    const filled = path.replace(/:(\w+)/g, (_, name) => encodeURIComponent(input[name]))
    return fetch(server.url + filled, { method, headers, body: JSON.stringify(input) })
  }

  /** The status and the JSON, whatever they are. */
  async function attempt(endpoint, input?, file?) {
    const response = await request(endpoint, input, file)
    return { status: response.status, body: await response.json() }
  }

  /** The reply, held against the endpoint's schema. A refusal throws. */
  async function call(endpoint, input?, file?) {
    const { status, body } = await attempt(endpoint, input, file)
    if (status !== 200) throw new Error(`${endpoint.method} ${endpoint.path}: ${status} ${JSON.stringify(body)}`)
    endpoint.reply.parse(body)
    return body
  }

  async function connect(options = {}) {
    const socket = io(server.url, {
      auth: { token },
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: 100,
      ...options,
    })
    sockets.push(socket)
    await once(socket, 'hello')
    return socket
  }

  const command = (lane, intent) => call(sendCommand, { id: randomUUID(), lane, ...intent })
  const view = (lane) => call(getLane, { lane })

  return {
    token,
    request,
    attempt,
    call,
    connect,
    command,
    view,
    tryCommand: (lane, intent) => attempt(sendCommand, { id: randomUUID(), lane, ...intent }),
    /** Opens a lane for walk-ins, and gives the party as screens see it. */
    async open(lane, names, options = {}) {
      await command(lane, { type: 'open', bowlers: names.map((name) => ({ name })), ...options })
      return (await view(lane)).party
    },
    /** Rolls balls such as 'X 7 3 F -' for whoever is up. */
    async bowl(lane, balls) {
      for (const entry of entriesOf(balls)) await command(lane, { type: 'roll', ...entry })
    },
    /** A screen: its `view` follows the lane by patches alone, and is taken anew on a reconnect. */
    async watch(lane) {
      const socket = await connect()
      const screen = { socket, patches: [], view: null }
      const take = () =>
        new Promise((resolve) => {
          screen.view = null
          socket.emit('lane:watch', lane, (taken) => resolve(Object.assign(screen, { view: taken })))
        })
      socket.on('hello', take).on('lane:patch', (patch) => {
        screen.patches.push(patch)
        if (screen.view) screen.view = applyPatch(screen.view, patch)
      })
      await take()
      return screen
    },
    /** Follows a topic: `value` is the latest. */
    async follow(topic, key = 0) {
      const socket = await connect()
      const answer = await socket.emitWithAck('topic:watch', { name: topic.name, key })
      if (!answer.ok) throw new Error(`${topic.name}: ${answer.error.code}`)
      const feed = { socket, value: topic.value.parse(answer.value) }
      socket.on('topic:value', (_, value) => Object.assign(feed, { value }))
      return feed
    },
    disconnect() {
      for (const socket of sockets) socket.close()
    },
  }
}
