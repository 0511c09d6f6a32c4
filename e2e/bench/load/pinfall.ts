import { applyPatch } from '../../../dist/shared/index.js'
import { openAlley } from '../../testing/alley.ts'
import { pairConsole } from '../../testing/screens.ts'
import { commandFor } from '../../testing/script.ts'

let sent = 0
const run = Math.random().toString(36).slice(2, 12)

/** As long as the ids that a console makes. */
const newId = () => run + (2 ** 45 + sent++).toString(36)

/** A screen that follows a lane through the public protocol, with the built library as a page would. */
export async function screenOf(client, lane, onShown) {
  const socket = await client.connect({ reconnection: false })
  const screen = { socket, view: await socket.emitWithAck('lane:watch', lane) }
  socket.on('lane:patch', (patch) => {
    screen.view = applyPatch(screen.view, patch)
    onShown()
  })
  return screen
}

export const totalsOn = ({ view }) => view.party?.bowlers.map(({ total }) => total) ?? []

/** The built server with its default settings, and a paired console on each lane. */
export async function startPinfall(options = {}) {
  const alley = await openAlley({ lanes: 48, ...options })
  const patchSizes = []
  return {
    alley,
    pid: alley.server.pid,
    stop: alley.close,
    patchBytes: () => patchSizes.reduce((sum, size) => sum + size) / patchSizes.length,
    async join(lane, onShown) {
      if ((await alley.desk.view(lane)).party) await alley.desk.command(lane, { type: 'close' })
      const clients = [await pairConsole(alley, [lane], 'tablet'), alley.guest, alley.guest]
      const screens = await Promise.all(clients.map((client) => screenOf(client, lane, onShown)))
      const [console] = screens
      if (lane === 1)
        console.socket.io.engine.on('message', (text) => text.includes('"bowled"') && patchSizes.push(text.length + 1))
      const check = (reply) => {
        if (!reply.ok) throw new Error(reply.error.message)
      }
      return {
        send: (step) => console.socket.emit('lane:command', commandFor(step, console.view, newId()), check),
        totals: () => screens.map(totalsOn),
      }
    },
  }
}
