import { crc32 } from 'node:zlib'
import type { Command } from '../../shared/lane/commands.ts'
import type { Lane } from '../../shared/lane/state.ts'
import type { Db } from '../store/connection.ts'
import { laneReceipts } from '../store/log.ts'

/** At least this many of a lane's last commands are known again: more than a lane can bowl in a day. */
export const RECEIPTS_KEPT = 4000

export interface Receipt {
  sum: number
  seq: number
}

/** The lane is left out, since a console sends what still waits to the lane that its party has moved to. */
export const checksumOf = (command: Command): number => crc32(JSON.stringify({ ...command, lane: 0 })) | 0

/** The accepted commands of each lane, read from its log when the lane first gets a command. */
export function keepReceipts() {
  const lanes = new Map<number, { recent: Map<string, Receipt>; older: Map<string, Receipt> }>()
  return {
    has: (lane: number) => lanes.has(lane),
    async load(db: Db, { number, seq }: Lane): Promise<void> {
      const rows = seq > 0 ? await laneReceipts(db, number, Math.max(0, seq - RECEIPTS_KEPT), RECEIPTS_KEPT) : []
      lanes.set(number, { recent: new Map(), older: new Map(rows.map(([id, sum, seq]) => [id, { sum, seq }])) })
    },
    find(lane: number, id: string): Receipt | undefined {
      const kept = lanes.get(lane)
      return kept?.recent.get(id) ?? kept?.older.get(id)
    },
    add(lane: number, id: string, receipt: Receipt): void {
      const kept = lanes.get(lane)
      kept?.recent.set(id, receipt)
      if (kept?.recent.size === RECEIPTS_KEPT) lanes.set(lane, { recent: new Map(), older: kept.recent })
    },
    forget: () => lanes.clear(),
  }
}

export type Receipts = ReturnType<typeof keepReceipts>
