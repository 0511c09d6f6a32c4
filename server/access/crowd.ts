import type { EventEmitter } from 'node:events'
import { CONNECTIONS } from './limits.ts'

/** Counts open connections by address, so that one device's flood leaves room for the others. */
export function countCrowd() {
  const byAddress = new Map<string, number>()
  let total = 0

  function count(address: string, change: number): void {
    const next = (byAddress.get(address) ?? 0) + change
    if (next > 0) byAddress.set(address, next)
    else byAddress.delete(address)
    total += change
  }

  return {
    hasRoomFor: (address: string): boolean =>
      total < CONNECTIONS.crowded ||
      (total < CONNECTIONS.most && (byAddress.get(address) ?? 0) < CONNECTIONS.shareOfAnAddress),
    add(address: string, connection: EventEmitter): void {
      count(address, 1)
      connection.once('close', () => count(address, -1))
    },
  }
}
