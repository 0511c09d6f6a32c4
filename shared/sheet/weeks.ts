import { plural } from '../counts.ts'
import type { Week } from '../league/schemas.ts'
import { groupBy } from '../lists.ts'
import { remark } from './report.ts'
import { placesOf } from './roles.ts'
import type { SheetRow } from './row.ts'
import type { Report } from './schemas.ts'

/** The value that most items have. Of two that are level, the later. */
export function commonest<Value>(values: Value[]): Value | undefined {
  const groups = [...groupBy(values, (value) => value)]
  return groups.sort(([, a], [, b]) => a.length - b.length).at(-1)?.[0]
}

/** A week or a team that is written once over its block of rows, as merged cells are saved, holds for the block. */
export function fillBlocks(rows: SheetRow[], report: Report): void {
  const scored = rows.filter(({ games }) => games.length > 0)
  const fill = (what: string, isMissing: (row: SheetRow) => boolean, copy: (above: SheetRow) => Partial<SheetRow>) => {
    const missing = scored.filter(isMissing).length
    if (missing * 2 < scored.length || missing === scored.length) return
    rows.forEach((row, index) => {
      const above = rows[index - 1]
      if (above && isMissing(row)) Object.assign(row, copy(above))
    })
    remark(report.notes, null, null, `The ${what} of the row above was taken for ${plural(missing, 'row')}.`)
  }
  fill(
    'week',
    (row) => row.week === null && row.date === null,
    ({ week, date }) => ({ week, date }),
  )
  fill(
    'team',
    (row) => row.team === '',
    ({ team }) => ({ team }),
  )
}

/** Averages run by date, so a slip in a date, or the want of one, changes handicaps. */
function noteOrder(rows: SheetRow[], weeks: Week[], report: Report): void {
  const dated = weeks.filter(({ date }) => date)
  dated.forEach(({ number, date }, index) => {
    const before = dated[index - 1]
    if (!before?.date || !date || before.date < date) return
    const order = `Week ${number} (${date}) is not after week ${before.number} (${before.date})`
    remark(report.notes, null, null, `${order}. Averages follow the dates.`)
  })
  const undated = new Set(weeks.filter(({ date }) => !date).map(({ number }) => number))
  const adrift = rows.find(({ week, bowledOn }) => bowledOn && undated.has(week ?? 0))
  if (adrift) {
    const message = `Week ${adrift.week} has no date, so a game bowled on another day counts in that week's turn.`
    remark(report.notes, adrift.row, null, message)
  }
}

/** Gives every row its week. With dates alone, the weeks are the dates in order. */
export function placeInWeeks(rows: SheetRow[], report: Report): Week[] {
  // With weeks and no Date column, the days bowled date the weeks if every row has one.
  if (placesOf(report.columns).date < 0 && rows.every(({ bowledOn, games }) => bowledOn || games.length === 0))
    for (const row of rows) Object.assign(row, { date: row.bowledOn, bowledOn: null })
  const numbered = rows.filter(({ week }) => week !== null)
  const dates = [...new Set(rows.map(({ date }) => date))].filter((date) => date !== null).sort()
  const weekOn = new Map<string | null, number | null>(
    numbered.length > 0
      ? numbered.map(({ date, week }) => [date, week])
      : dates.map((date, index) => [date, index + 1]),
  )
  weekOn.delete(null)
  if (numbered.length + dates.length === 0) {
    remark(report.problems, null, null, 'A sheet with teams needs a Week or a Date column.')
    return []
  }
  for (const row of rows) {
    row.week ??= weekOn.get(row.date) ?? null
    if (row.week === null) remark(report.problems, row.row, null, 'The row has no week.')
  }
  const weeks: Week[] = []
  for (const [number, own] of groupBy(rows, ({ week }) => week)) {
    const date =
      commonest(
        own
          .flatMap((row) => row.date ?? [])
          .sort()
          .reverse(),
      ) ?? null
    if (number !== null) weeks.push({ number, date })
    for (const row of own.filter((row) => row.date && row.date !== date && !row.bowledOn)) {
      row.bowledOn = row.date
      remark(report.notes, row.row, null, `Week ${number} is ${date}, so this is a pre-bowl or make-up of ${row.date}.`)
    }
  }
  weeks.sort((a, b) => a.number - b.number)
  noteOrder(rows, weeks, report)
  return weeks
}
