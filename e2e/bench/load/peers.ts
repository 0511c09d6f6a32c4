import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { io } from 'socket.io-client'
import { tempFolder } from '../../testing/server.ts'

// Colyseus's client prefers the WebSocket that newer Nodes have. Without it, it uses `ws`, as Socket.IO's does.
globalThis.WebSocket = undefined
const { Client } = await import('@colyseus/sdk')

async function startPeer(name, args, under) {
  const [program, ...rest] = [
    ...under,
    process.execPath,
    fileURLToPath(new URL(`../peers/${name}.js`, import.meta.url)),
    ...args,
  ]
  const child = spawn(program, rest, { stdio: ['ignore', 'pipe', 'inherit'] })
  const port = Number((await once(child.stdout, 'data'))[0])
  return {
    url: `http://127.0.0.1:${port}`,
    pid: () => child.pid,
    kill: () => child.kill('SIGKILL') && once(child, 'exit'),
  }
}

const threeOf = async (make) => [await make(), await make(), await make()]

export async function startRelay({ under = [] } = {}) {
  const { url, pid, kill } = await startPeer('relay', [], under)
  return {
    pid,
    stop: kill,
    async join(lane, onShown) {
      const [console] = await threeOf(async () => {
        const socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false }).on('ball', onShown)
        await socket.emitWithAck('watch', lane)
        return socket
      })
      return { send: ({ seat, pins }) => console.emit('ball', { lane, seat, pins }) }
    },
  }
}

export async function startColyseus({ saving = false, under = [] } = {}) {
  const folder = tempFolder()
  const { url, pid, kill } = await startPeer('colyseus', saving ? [join(folder, 'log.db')] : [], under)
  const all = []
  return {
    pid,
    async stop() {
      await Promise.all(all.map((room) => room.leave()))
      await kill()
      rmSync(folder, { recursive: true })
    },
    async join(lane, onShown) {
      const rooms = await threeOf(async () => {
        const room = await new Client(url).joinOrCreate('lane', { lane })
        await new Promise((resolve) => room.onStateChange.once(resolve))
        room.onStateChange(onShown)
        return room
      })
      all.push(...rooms)
      return {
        send: ({ type, bowlers, seat, pins, foul }) =>
          rooms[0].send('step', type === 'roll' ? { type, seat, pins, foul } : { type, bowlers }),
        totals: () => rooms.map(({ state }) => state.bowlers.map(({ total }) => total)),
      }
    },
  }
}
