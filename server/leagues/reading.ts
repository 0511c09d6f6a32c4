import { LRUCache } from 'lru-cache'
import pLimit from 'p-limit'
import type { Endpoint, InputOf } from '../../shared/api/endpoint.ts'
import { GUEST } from '../access/caller.ts'
import type { Route } from '../http/route.ts'
import { Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import type { Job } from '../store/job.ts'
import type { Asked } from './reports.ts'
import { readerOf } from './rights.ts'

const MOST_WAITING = 50
const KEPT_BYTES = 32 * 2 ** 20
/** Games in play change with every ball, so no answer is shared for longer than this. */
const KEPT_MS = 2000

/**
 * Serves reports from jobs. The desk's go straight to a thread. Secretaries share one thread, and guests another,
 * so that neither can crowd out the desk; guests who ask the same thing share one answer.
 */
export function serveReports({ jobs }: Services) {
  const queues = { secretary: pLimit(1), guest: pLimit(1) }
  let version = 0

  async function queued(who: keyof typeof queues, read: () => Promise<string>): Promise<Buffer> {
    if (queues[who].pendingCount >= MOST_WAITING)
      throw new Refused(429, 'TOO_BUSY', 'Too many people are reading the leagues just now. Try again in a moment.')
    return Buffer.from(await queues[who](read))
  }

  const shared = new LRUCache<string, Buffer, () => Promise<string>>({
    maxSize: KEPT_BYTES,
    sizeCalculation: (answer) => answer.length,
    ttl: KEPT_MS,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => queued('guest', context),
  })

  function answer<Input>(report: Job<Asked<Input>, string>, asked: Asked<Input>) {
    const { role } = asked.reader
    if (role === 'desk') return jobs.run(report, asked)
    if (role === 'secretary') return queued(role, () => jobs.run(report, asked))
    const context = () => jobs.run(report, { ...asked, reader: readerOf(GUEST) })
    return shared.forceFetch(`${version} ${report.name} ${JSON.stringify(asked.input)}`, { context })
  }

  return {
    /** No answer from before now is shared again. */
    outdate: (): number => ++version,
    version: () => version,
    route: <E extends Endpoint>(endpoint: E, report: Job<Asked<InputOf<E>>, string>): Route => ({
      endpoint,
      async handle(input: InputOf<E>, { caller, response }) {
        response.type('json').send(await answer(report, { input, reader: readerOf(caller) }))
      },
    }),
  }
}
