import { plural } from '../counts.ts'
import { MAX_REMARKS } from './limits.ts'
import type { Column, PassReason, Question, Remark, Remarks, Report } from './schemas.ts'

const ROWS_NAMED = 12
const QUOTED_LENGTH = 40

export const newReport = (): Report => ({
  layout: 'table',
  columns: [],
  passedOver: [],
  questions: [],
  problems: { count: 0, listed: [] },
  notes: { count: 0, listed: [] },
})

export function remark(remarks: Remarks, row: number | null, column: Column | string | null, message: string): void {
  if (remarks.count++ >= MAX_REMARKS) return
  remarks.listed.push({ row, column: column && typeof column === 'object' ? nameOfColumn(column) : column, message })
}

export function passOver(report: Report, reason: PassReason, row: number): void {
  const passed = report.passedOver.find((entry) => entry.reason === reason)
  if (!passed) report.passedOver.push({ reason, count: 1, rows: [row] })
  else if (passed.count++ < ROWS_NAMED) passed.rows.push(row)
}

/** Each thing is asked once, however many cells leave it open. */
export function ask(report: Report, question: Question): void {
  if (!report.questions.some(({ about }) => about === question.about)) report.questions.push(question)
}

export const isSettled = (report: Report): boolean => report.problems.count === 0 && report.questions.length === 0

const clipped = (text: string) =>
  (text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text).replace(/\p{Cc}/gu, ' ')

export const quoted = (text: string): string => `"${clipped(text)}"`

export const nameOfColumn = ({ letter, title }: Column): string => (title ? `${letter} (${clipped(title)})` : letter)

export function remarkText({ row, column, message }: Remark): string {
  const place = [row && `row ${row}`, column && `column ${column}`].filter(Boolean).join(', ')
  return place ? `${place.charAt(0).toUpperCase()}${place.slice(1)}: ${message}` : message
}

const PASSED_ROWS: Record<PassReason, string> = {
  title: 'title row',
  empty: 'empty row',
  total: 'total row',
  header: 'repeated header',
  scoreless: 'scoreless row',
  league: 'other-league row',
}

/** What the reader left out, a phrase for each sort. */
export function passedOverText({ passedOver, columns }: Report): string[] {
  const phrases = passedOver.map(
    ({ reason, count, rows }) =>
      `${plural(count, PASSED_ROWS[reason])}: ${rows.join(', ')}${count > rows.length ? ', …' : ''}`,
  )
  const unread = columns.filter(({ role, title, sample }) => role === 'none' && (title || sample))
  if (unread.length > 0) phrases.push(`${plural(unread.length, 'column')}: ${unread.map(nameOfColumn).join(', ')}`)
  return phrases
}
