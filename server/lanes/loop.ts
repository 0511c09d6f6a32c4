import { setImmediate } from 'node:timers/promises'
import type { Logger } from 'pino'
import type { Reply } from '../../shared/api/lanes.ts'
import { asRefusal, failure } from '../refused.ts'
import { statementsFor } from '../store/append.ts'
import type { Db } from '../store/connection.ts'
import type { Commit, Database } from '../store/database.ts'
import { appendedBy, type Draft, newDraft, type Saved } from './draft.ts'
import { type Court, type Guard, judge } from './judge.ts'
import { lookUp, NO_LOOKUPS, needsOf, type Order } from './lookups.ts'
import { keepReceipts } from './receipts.ts'

/** The most commands that one sender may have waiting for the disk. */
export const MAX_IN_FLIGHT = 2000

const MOST_TURNS = 6

/** After so long with no command, the next one is taken to come alone. */
const LULL_MS = 2

const TOO_MANY = failure({
  code: 'TOO_MANY_COMMANDS',
  message: `More than ${MAX_IN_FLIGHT} commands are waiting. Wait for their replies.`,
})
const STOPPING = failure({
  code: 'NOT_SAVED',
  message: 'That was not saved, because the server is stopping. It can be sent again.',
})

interface LoopParts {
  database: Database
  saved: Saved & { load(db: Db): Promise<void>; publish(draft: Draft): void }
  guards: Guard[]
  epoch: number
  log: Logger
}

/** One loop for the alley: take the commands that wait, decide them on a draft, commit them together, then publish. */
export function startLoop({ database, saved, guards, epoch, log }: LoopParts) {
  const receipts = keepReceipts()
  const inFlight = new Map<number, number>()
  let waiting: { order: Order; answer: (reply: Reply) => void }[] = []
  let running: Promise<void> | undefined
  let idleSince = 0
  let isInDoubt = false
  let isStopping = false

  async function settle(db: Db, commit: Commit, orders: Order[]): Promise<Reply[]> {
    // A commit that was reported as failed may still have reached the disk.
    if (isInDoubt) await saved.load(db)
    isInDoubt = false
    const needs = needsOf(orders, saved, receipts)
    const lookups = needs ? await lookUp(db, needs, receipts) : NO_LOOKUPS
    const draft = newDraft({ lane: saved.lane, held: (id) => saved.held(id) ?? lookups.closed.get(id)?.held })
    const court: Court = { draft, lookups, receipts, guards, epoch, now: Date.now() }
    const replies = orders.map((order) => judge(court, order))
    await commit(statementsFor(appendedBy(court.draft)))
    saved.publish(court.draft)
    return replies
  }

  async function takeBatch(): Promise<void> {
    const batch = waiting
    waiting = []
    const orders = batch.map(({ order }) => order)
    const replies = await database
      .readAndCommit((db, commit) => settle(db, commit, orders))
      .catch((error) => {
        isInDoubt = true
        receipts.forget()
        const reply = failure(asRefusal(error, log))
        return orders.map(() => reply)
      })
    for (const { caller } of orders) count(caller.id, -1)
    replies.forEach((reply, index) => void batch[index]?.answer(reply))
    idleSince = performance.now()
    running = waiting.length > 0 ? nextBatch() : undefined
  }

  /** Commands share a sync for as long as each turn of the event loop brings more. */
  async function nextBatch(): Promise<void> {
    for (let turn = 0, seen = 1; turn < MOST_TURNS; turn++, seen = waiting.length) {
      await setImmediate()
      if (waiting.length <= seen) break
    }
    await takeBatch()
  }

  const count = (sender: number, change: number) => inFlight.set(sender, (inFlight.get(sender) ?? 0) + change)

  database.onFault((fault) => {
    if (!fault && isInDoubt) running ??= nextBatch()
  })

  return {
    submit(order: Order, answer: (reply: Reply) => void): void {
      if (isStopping) answer(STOPPING)
      else if ((inFlight.get(order.caller.id) ?? 0) >= MAX_IN_FLIGHT) answer(TOO_MANY)
      else {
        count(order.caller.id, 1)
        waiting.push({ order, answer })
        running ??= performance.now() - idleSince > LULL_MS ? takeBatch() : nextBatch()
      }
    },
    /** Takes no more commands, and resolves once those in flight are answered. */
    async finish(): Promise<void> {
      isStopping = true
      while (running) await running
    },
  }
}
