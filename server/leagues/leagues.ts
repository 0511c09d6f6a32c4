import pLimit from 'p-limit'
import type { InputOf } from '../../shared/api/endpoint.ts'
import type { createLeague } from '../../shared/api/leagues.ts'
import type { Caller } from '../access/caller.ts'
import { listeners } from '../listeners.ts'
import type { Services } from '../services.ts'
import { type Founding, foundLeague } from '../store/leagues/found.ts'
import { saveRevision } from '../store/leagues/save.ts'
import { draftEdits, draftLeague, type EditOrder, STALE } from './drafts.ts'
import { draftMerge } from './merging.ts'
import { readerOf } from './rights.ts'

/** An edit is worked out again if a match went to the lanes, or left them, meanwhile. */
const ATTEMPTS = 5

/** The one way to change a league's books. */
export function keepLeagues({ database, jobs, log }: Pick<Services, 'database' | 'jobs' | 'log'>) {
  const changes = listeners<number | undefined>(log)
  const closed = new Set<number>()
  const inTurn = pLimit(1)

  async function edit(caller: Caller, { reason = '', ...order }: EditOrder & { reason?: string }) {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const { isChanged, outcome, revision } = await jobs.run(draftEdits, { ...order, reader: readerOf(caller) })
      if (!isChanged) return { ...outcome, revision: revision.basis.revision }
      if (!(await database.write((db) => saveRevision(db, revision, { by: caller.label, reason })))) continue
      if (revision.head.closed) closed.add(order.league)
      else closed.delete(order.league)
      changes.tell(order.league)
      return { ...outcome, revision: revision.basis.revision + 1 }
    }
    throw STALE
  }

  async function found(caller: Caller, season: Omit<Founding, 'by' | 'reason'>): Promise<number> {
    const id = await foundLeague(database, { ...season, by: caller.label, reason: '' })
    changes.tell(id)
    return id
  }

  return {
    /** The ids of the closed seasons. */
    closed,
    /** Runs work that reads the books and then changes them, with no edit between. */
    inTurn,
    edit: (caller: Caller, order: Parameters<typeof edit>[1]) => inTurn(() => edit(caller, order)),
    found,
    create: async (caller: Caller, input: InputOf<typeof createLeague>) =>
      found(caller, await jobs.run(draftLeague, input)),
    /** Keeps every team's results as they are through a merge of two bowlers, or refuses it. */
    beforeMerge: (caller: Caller, from: number, into: number): Promise<void> =>
      inTurn(async () => {
        const signed = { by: caller.label, reason: 'Two records of one bowler were merged' }
        for (const revision of await jobs.run(draftMerge, { from, into })) {
          if (!(await database.write((db) => saveRevision(db, revision, signed)))) throw STALE
          changes.tell(revision.league)
        }
      }),
    /** Told the season whose books have changed, or nothing if any may have. Balls in play are not told. */
    onChange: changes.add,
    changed: (league?: number): void => changes.tell(league),
  }
}

export type Leagues = ReturnType<typeof keepLeagues>
