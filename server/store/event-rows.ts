import type { Fact, LoggedEvent } from '../../shared/lane/events.ts'
import type { Seat } from '../../shared/lane/terms.ts'
import { Prisma } from './generated/client.ts'

/** An event with all that its row holds. */
export interface StoredEvent extends LoggedEvent {
  n: number
  sum: number
}

type Cell = number | null

export type EventRow = [
  party: number,
  n: number,
  lane: Cell,
  seq: Cell,
  time: number,
  actor: number,
  commandId: string,
  commandSum: number,
  type: Fact['type'],
  game: Cell,
  bowler: Cell,
  frame: Cell,
  pins: Cell,
  detail: string | null,
]

export const EVENT_COLUMNS = Prisma.raw(
  'party, n, lane, seq, time, actor, commandId, commandSum, type, game, bowler, frame, pins, detail',
)

export const PARTIES_A_BLOCK = 8

/**
 * Parties with neighbouring ids share a block of the table, each new event at its end. So a commit writes a few pages
 * and not one for each lane, and reading a party passes over only its neighbours' events.
 */
export const blockOf = (party: number): number => Math.floor(party / PARTIES_A_BLOCK)

/** The same in SQL, for a column. */
export const blockIn = (column: string) => Prisma.raw(`${column} / ${PARTIES_A_BLOCK}`)

/** Picks the events of the parties that a query names, in a column called `id`. */
export const ofParties = (ids: Prisma.Sql) =>
  Prisma.sql`block IN (SELECT ${blockIn('id')} FROM (${ids})) AND +party IN (${ids})`

export function seatsIn(fact: Fact): Seat[] {
  if (fact.type === 'opened') return [...fact.seats, ...(fact.bench ?? [])]
  return 'seat' in fact ? [fact.seat] : []
}

/** Names and titles live in tables, where they can be changed and erased. */
const withoutNames = (key: string, value: unknown) => (key === 'name' || key === 'title' ? undefined : value)

export function rowOf({ party, n, lane, seq, time, actor, command, sum, fact }: StoredEvent): EventRow {
  if (fact.type !== 'rolled') {
    const { type, ...detail } = fact
    return [
      party,
      n,
      lane,
      seq,
      time,
      actor,
      command,
      sum,
      type,
      null,
      null,
      null,
      null,
      JSON.stringify(detail, withoutNames),
    ]
  }
  const { game, bowler, frame, on } = fact
  const { pins, foul, standing, split } = fact.ball
  const detail = (foul ?? standing ?? split ?? on) === undefined ? null : JSON.stringify({ foul, standing, split, on })
  return [party, n, lane, seq, time, actor, command, sum, 'rolled', game, bowler, frame, pins, detail]
}

/** The event of a row, still without its names. */
export function eventOf(row: EventRow): StoredEvent {
  const [party, n, lane, seq, time, actor, command, sum, type, game, bowler, frame, pins, text] = row
  const { on, ...detail } = JSON.parse(text ?? '{}')
  const fact: Fact =
    type === 'rolled'
      ? ({ type, game, bowler, frame, ball: { pins, ...detail }, ...(on && { on }) } as Fact)
      : { type, ...detail, ...(on !== undefined && { on }) }
  return { party, n, lane, seq, time, actor, command, sum, fact }
}
