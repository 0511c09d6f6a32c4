import { fail, ok, type Result } from '../../shared/result.ts'
import { MAX_FILE_BYTES, TOO_LARGE } from '../../shared/sheet/limits.ts'
import { readSheet } from '../../shared/sheet/read.ts'
import { newReport, remark } from '../../shared/sheet/report.ts'
import type { OnRow, Sheet, Table } from '../../shared/sheet/row.ts'
import type { Answers } from '../../shared/sheet/schemas.ts'
import { codePageNote, decode } from './decode.ts'
import { countLines, textTable } from './text-table.ts'

const isZip = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04'

async function tablesOf(bytes: Uint8Array, { encoding }: Answers, onRow?: OnRow): Promise<Result<Table[], string>> {
  if (bytes.length > MAX_FILE_BYTES) return fail(TOO_LARGE)
  if (isZip(bytes)) return (await import('./workbook-tables.ts')).workbookTables(bytes, onRow)
  const lines = countLines(bytes)
  if (!lines.ok) return lines
  const text = decode(bytes, encoding)
  const table = textTable(text, (count) => onRow?.(Math.min(count, lines.value), lines.value))
  return table.ok ? ok([{ ...table.value, note: encoding ? undefined : codePageNote(bytes, text) }]) : table
}

/** A file of scores as understood rows and a report. A file that cannot be read at all is a report of one problem. */
export async function readScoreFile(
  bytes: Uint8Array,
  answers: Answers = {},
  tell: Partial<Record<'reading' | 'checking', OnRow>> = {},
): Promise<Sheet> {
  const tables = await tablesOf(bytes, answers, tell.reading)
  const sheet = tables.ok ? readSheet(tables.value, answers, tell.checking) : { rows: [], report: newReport() }
  if (!tables.ok) remark(sheet.report.problems, null, null, tables.error)
  return sheet
}
