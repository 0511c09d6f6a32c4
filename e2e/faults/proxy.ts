import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { between } from '../../server/demo/simulator.ts'

const TEXT_FRAME = 0x81

/** Stands between the screens and a server on loopback, and until `mend` drops, stalls and repeats what passes. */
export async function badLinks(port, random) {
  const done = { dropped: 0, stalled: 0, repeated: 0 }
  const sockets = new Set()
  let isBad = true

  function carry(from, to) {
    sockets.add(from.setNoDelay())
    from.on('error', () => {}).on('close', () => to.destroy())
    let chunks = 0
    from.on('data', (chunk) => {
      const luck = isBad && ++chunks > 4 ? random() : 1
      if (luck < 0.004) {
        done.dropped++
        from.destroy()
        return
      }
      to.write(chunk)
      if (luck < 0.008) {
        done.stalled++
        from.pause()
        // One stall in ten outlasts the heartbeat.
        setTimeout(() => from.resume(), random() < 0.1 ? 10_000 : between(random, 50, 1500)).unref()
      } else if (luck < 0.06 && chunk[0] === TEXT_FRAME) {
        done.repeated++
        to.write(chunk)
      }
    })
  }

  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1')
    carry(near, far)
    carry(far, near)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    done,
    mend() {
      isBad = false
    },
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}
