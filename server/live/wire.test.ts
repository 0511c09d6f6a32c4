import { once } from 'node:events'
import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { applyPatch } from '../../shared/lane/patch.ts'

const TRANSPORTS = [['websocket'], ['polling'], ['polling', 'websocket']]

test('a screen gets patches only while it watches', async ({ alley: { desk, guest } }) => {
  await desk.open(1, ['Ann'])
  const [stays, comesAndGoes] = [await guest.watch(1), await guest.connect()]
  const heard = []
  comesAndGoes.on('lane:patch', ({ seq }) => heard.push(seq))
  for (const event of ['lane:unwatch', 'lane:watch', 'lane:unwatch', 'lane:watch']) {
    await comesAndGoes.emitWithAck(event, 1)
    await desk.bowl(1, '1')
  }
  await comesAndGoes.emitWithAck('lane:unwatch', 1)
  expect(heard).toEqual([3, 5])
  await expect.poll(() => stays.patches.length).toBe(4)
})

test('every kind of connection gets a burst of patches whole and in order, each before its reply', async ({
  alley,
}) => {
  const { desk } = alley
  const bowlers = Array.from({ length: 24 }, (_, index) => `Zoë 山田 🎳 "${index}"`)
  const screens = await Promise.all(
    TRANSPORTS.map(async (transports) => {
      const socket = await desk.connect({ transports })
      if (transports.length > 1 && socket.io.engine.transport.name === 'polling')
        await once(socket.io.engine, 'upgrade')
      const screen = { socket, view: await socket.emitWithAck('lane:watch', 1) }
      socket.on('lane:patch', (patch) => Object.assign(screen, { view: applyPatch(screen.view, patch) }))
      return screen
    }),
  )
  const { id: bowler } = (await desk.open(1, bowlers)).bowlers[0]

  // A new name sends the whole line-up, so a burst of them overflows a stream's buffer and takes the slower way.
  for (const [turn, sender] of screens.entries()) {
    const lags = await Promise.all(
      Array.from({ length: 60 }, (_, index) => {
        const intent = index % 2 ? { type: 'roll', pins: 1 } : { type: 'rename', bowler, name: `Æ ${turn} ${index}` }
        return new Promise((resolve) =>
          sender.socket.emit('lane:command', { id: `${turn} ${index}`, lane: 1, ...intent }, ({ seq }) =>
            resolve(Math.max(0, seq - sender.view.seq)),
          ),
        )
      }),
    )
    expect(lags).toEqual(Array(60).fill(0))
  }
  const view = await desk.view(1)
  expect(view.seq).toBe(181)
  for (const screen of screens) await expect.poll(() => screen.view).toEqual(view)
})
