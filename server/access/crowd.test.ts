import { EventEmitter } from 'node:events'
import { expect, test } from 'vitest'
import { countCrowd } from './crowd.ts'
import { CONNECTIONS } from './limits.ts'

test('once the server is crowded, each address has its share, up to a total', () => {
  const crowd = countCrowd()
  const open = []
  const fill = (address) => {
    const before = open.length
    while (crowd.hasRoomFor(address)) crowd.add(address, open[open.push(new EventEmitter()) - 1])
    return open.length - before
  }
  expect([fill('flood'), fill('screen')]).toEqual([CONNECTIONS.crowded, CONNECTIONS.shareOfAnAddress])
  for (let address = 0; address < 1000; address++) fill(String(address))
  expect(open.length).toBe(CONNECTIONS.most)
  for (const connection of open) connection.emit('close')
  expect(fill('flood')).toBe(CONNECTIONS.crowded)
})
