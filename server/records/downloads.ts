import { once } from 'node:events'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { Response } from 'express'
import { Refused } from '../refused.ts'
import type { Jobs } from '../store/jobs.ts'
import { type Wanted, writeExport } from './exports.ts'

/** A download keeps one of the server's few workers for as long as it runs. */
const MOST_AT_ONCE = 2
const STALLED_MS = 120_000

/** Streams exports from a worker, which writes no faster than the browser reads. */
export function downloads(jobs: Jobs) {
  let running = 0
  return async (response: Response, fileName: string, wanted: Wanted): Promise<void> => {
    if (running >= MOST_AT_ONCE) throw new Refused(429, 'BUSY', 'Two exports are running. Try again when one is done.')
    running++
    const { readable, writable } = new TransformStream<string | Uint8Array>()
    const content = Readable.from(readable)
    const writing = jobs.run(writeExport, { wanted, writable }, { transferList: [writable as never] })
    try {
      // Until the first bytes come, a refusal can still be sent as one.
      await Promise.race([writing, once(content, 'readable')])
      response.attachment(fileName.replace(/[\\/]/g, '-')).setTimeout(STALLED_MS)
      const sending = pipeline(content, response).catch(() => {})
      await Promise.all([sending, writing.catch((error) => response.destroyed || Promise.reject(error))])
    } finally {
      running--
      content.destroy()
    }
  }
}
