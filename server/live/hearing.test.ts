import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { describe, expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'

const roll = (id) => ({ type: 'roll', id, lane: 1, pins: 1 })

const textOf = (command) => `2${JSON.stringify(['lane:command', command])}`

// A WebSocket is read the short way and polling by Socket.IO, so the two must agree.
describe.each(['websocket', 'polling'])('over %s', (transport) => {
  async function connected({ desk }) {
    await desk.open(1, ['Ann'])
    return desk.connect({ transports: [transport], reconnection: false })
  }

  test('events are heard in order, whether or not they ask for a reply', async ({ alley }) => {
    const socket = await connected(alley)
    socket.emit('lane:command', roll('a'))
    const second = socket.emitWithAck('lane:command', roll('"b" 🎳'), 'more')
    const unknown = socket.emitWithAck('lane:nothing')
    const empty = socket.emitWithAck('lane:watch')
    expect(await second).toEqual({ ok: true, seq: 3 })
    expect([(await unknown).error.code, (await empty).error.code]).toEqual(['NOT_FOUND', 'BAD_REQUEST'])
  })

  test('a message that is cut short ends the connection, and what follows it is not heard', async ({ alley }) => {
    const socket = await connected(alley)
    socket.io.engine.write(textOf(roll('a')).slice(0, -1)).write(textOf(roll('b')))
    await once(socket, 'disconnect')
    expect(await alley.desk.command(1, roll('c'))).toEqual({ ok: true, seq: 2 })
  })

  test('a client that leaves and joins again on one connection is heard once, with its new rights', async ({
    alley,
  }) => {
    const socket = await connected(alley)
    const { engine } = socket.io
    engine.write('1')
    await setTimeout(100)
    engine.write('0')
    await once(socket, 'hello')
    const replies = []
    engine.on('message', (text) => replies.push(text[0]))
    expect((await socket.emitWithAck('lane:command', roll('a'))).error.code).toBe('UNAUTHORIZED')
    expect((await socket.emitWithAck('lane:watch', 1)).seq).toBe(1)
    expect(replies).toEqual(['3', '3'])
  })
})
