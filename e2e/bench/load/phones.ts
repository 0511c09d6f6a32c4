// A process of watching phones, apart from the one that times the balls. It answers each message with its tally.
import { clientOf } from '../../testing/client.ts'
import { screenOf } from './pinfall.ts'

const guest = clientOf({ url: process.argv[2] })
const lanes = Number(process.argv[3])
const phones = []

// A phone that missed a patch throws on the next, and so ends the run.
process.on('message', async ({ count }) => {
  while (phones.length < count) {
    const joining = Array.from({ length: 100 }, (_, index) =>
      screenOf(guest, 1 + ((phones.length + index) % lanes), () => {}),
    )
    phones.push(...(await Promise.all(joining)))
  }
  process.send(phones.map(({ socket, view }) => [view.lane, socket.connected ? view.seq : -1]))
})
process.send([])
