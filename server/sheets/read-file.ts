import { fail, ok, type Result } from '../../shared/result.ts'
import { MAX_FILE_BYTES, TOO_LARGE } from '../../shared/sheet/limits.ts'
import { readSheet, type Sheet } from '../../shared/sheet/read.ts'
import { newReport, remark } from '../../shared/sheet/report.ts'
import type { OnRow, Table } from '../../shared/sheet/row.ts'
import type { Answers } from '../../shared/sheet/schemas.ts'
import { countLines, decode, textTable } from './text-table.ts'

const isZip = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04'

async function tablesOf(
  bytes: Uint8Array,
  answers: Answers,
  notes: string[],
  onRow?: OnRow,
): Promise<Result<Table[], string>> {
  if (bytes.length > MAX_FILE_BYTES) return fail(TOO_LARGE)
  if (isZip(bytes)) return (await import('./workbook-tables.ts')).workbookTables(bytes, onRow)
  const lines = countLines(bytes)
  if (!lines.ok) return lines
  const decoded = decode(bytes, answers.encoding)
  if (!decoded.ok) return decoded
  const { text, encoding } = decoded.value
  if (!answers.encoding && !/^utf/i.test(encoding) && /\P{ASCII}/u.test(text)) {
    notes.push(`The file was read as ${encoding}. If names look wrong, save it as UTF-8 or name its encoding.`)
  }
  const table = textTable(text, (count) => onRow?.(Math.min(count, lines.value), lines.value))
  return table.ok ? ok([table.value]) : table
}

/** A file of scores as understood rows and a report. A file that cannot be read at all is a report of one problem. */
export async function readScoreFile(
  bytes: Uint8Array,
  answers: Answers = {},
  tell: Partial<Record<'reading' | 'checking', OnRow>> = {},
): Promise<Sheet> {
  const notes: string[] = []
  const tables = await tablesOf(bytes, answers, notes, tell.reading)
  const sheet = tables.ok ? readSheet(tables.value, answers, tell.checking) : { rows: [], report: newReport() }
  if (!tables.ok) remark(sheet.report.problems, null, null, tables.error)
  for (const note of notes) remark(sheet.report.notes, null, null, note)
  return sheet
}
