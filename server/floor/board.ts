import { businessDay, type Calendar } from '../../shared/floor/day.ts'
import { bookingsAround, nextDay } from '../../shared/floor/holds.ts'
import type { Board, Booking } from '../../shared/floor/schemas.ts'
import { HOUR, shiftDay } from '../../shared/time.ts'
import { listeners } from '../listeners.ts'
import { notFound, Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { readBoard, writeBoard } from '../store/floor.ts'

/** Whoever has waited this long has gone home. */
const LONGEST_WAIT = 12 * HOUR

function withoutThePast(board: Board, now: number, calendar: Calendar): Board {
  const yesterday = shiftDay(businessDay(now, calendar), -1)
  return {
    ...board,
    holds: board.holds.filter((hold) => nextDay(hold, yesterday)),
    waiting: board.waiting.filter(({ since }) => since > now - LONGEST_WAIT),
    messages: board.messages.filter(({ until }) => until > now),
  }
}

/** The board, in memory for reading. A change is on disk before anyone sees it. */
export async function loadBoard({ database, house, bowlerChanges, log }: Services) {
  const changes = listeners<void>(log)
  let saved = await database.read(readBoard)
  let booked: { today: string; bookings: Booking[] } | undefined
  function changed(): void {
    booked = undefined
    changes.tell()
  }
  async function reload(): Promise<void> {
    saved = await database.read(readBoard)
    changed()
  }
  house.onChange(changed)
  bowlerChanges.add(({ isForgotten }) => isForgotten && reload())

  return {
    onChange: changes.add,
    /** As it was last saved, with entries that may have run out since. */
    saved: () => saved,
    current: () => withoutThePast(saved, Date.now(), house.settings()),
    bookings(): Booking[] {
      const now = Date.now()
      const today = businessDay(now, house.settings())
      if (booked?.today !== today) booked = { today, bookings: bookingsAround(today, saved.holds, house.settings()) }
      return booked.bookings.filter(({ to }) => to > now)
    },
    /** `edit` is given an id that nothing has had, which is also the result. */
    async change(edit: (board: Board, id: number) => Partial<Board>): Promise<{ id: number }> {
      saved = await database.write(async (db) => {
        const board = withoutThePast(await readBoard(db), Date.now(), house.settings())
        const next = { ...board, ...edit(board, board.lastId + 1), lastId: board.lastId + 1 }
        await writeBoard(db, next)
        return next
      })
      changed()
      return { id: saved.lastId }
    },
  }
}

export type KeptBoard = Awaited<ReturnType<typeof loadBoard>>

export function added<Entry>(entries: Entry[], entry: Entry, most: number, what: string): Entry[] {
  if (entries.length >= most) throw new Refused(409, 'TOO_MANY', `The desk keeps at most ${most} ${what}.`)
  return [...entries, entry]
}

export function found<Entry extends { id: number }>(entries: Entry[], id: number, what: string): Entry {
  const entry = entries.find((candidate) => candidate.id === id)
  if (!entry) throw notFound(`such ${what}`)
  return entry
}

export const without = <Entry extends { id: number }>(entries: Entry[], id: number): Entry[] =>
  entries.filter((entry) => entry.id !== id)

export const offLane = <Entry extends { lane: number }>(entries: Entry[], lane: number): Entry[] =>
  entries.filter((entry) => entry.lane !== lane)
