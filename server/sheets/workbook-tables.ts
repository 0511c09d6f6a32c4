import { unzipSync } from 'fflate'
import { type CellValue, readXlsx, streamXlsxRows } from 'hucre/xlsx'
import { fail, ok, type Result } from '../../shared/result.ts'
import { TOP_ROWS } from '../../shared/sheet/header.ts'
import { MAX_SHEETS, MAX_UNPACKED_BYTES, pastLimit } from '../../shared/sheet/limits.ts'
import { remembering } from '../../shared/sheet/remembering.ts'
import type { OnRow, Table } from '../../shared/sheet/row.ts'
import { cellCounter } from './cell-counter.ts'

/** The workbook reader unpacks no part past the size that it declares, unless that is zero. */
function unpackedSize(bytes: Uint8Array): number {
  const MOST_DEFLATE_SAVES = 1032
  let total = 0
  unzipSync(bytes, {
    filter({ size, originalSize }) {
      total += originalSize || size * MOST_DEFLATE_SAVES
      return false
    },
  })
  return total
}

async function sheetNames(bytes: Uint8Array): Promise<string[]> {
  const names: string[] = []
  await readXlsx(bytes, { sheets: ({ name }) => names.push(name) < 0 })
  return names
}

const textOf = (value: CellValue | undefined) =>
  value instanceof Date ? (value.toJSON() ?? '').slice(0, 10) : String(value ?? '').trim()

async function readTables(bytes: Uint8Array, onRow?: OnRow): Promise<Result<Table[], string>> {
  if (unpackedSize(bytes) > MAX_UNPACKED_BYTES) return fail(pastLimit(`${MAX_UNPACKED_BYTES / 2 ** 20} MB, unpacked`))
  const names = await sheetNames(bytes)
  if (names.length > MAX_SHEETS) return fail(pastLimit(`${MAX_SHEETS} sheets`))
  const count = cellCounter()
  const once = remembering((text) => text)
  const tables: Table[] = []
  for (const [sheet, name] of names.entries()) {
    const rows: string[][] = []
    let width = 0
    for await (const { index, values } of streamXlsxRows(bytes, { sheet })) {
      onRow?.(index + 1, null)
      const cells = Array.from(values, (value) => once(textOf(value)))
      cells.length = cells.findLastIndex(Boolean) + 1
      if (cells.length === 0) continue
      while (rows.length <= index) {
        const row = rows.length === index ? cells : []
        rows.push(row)
        const fault = count(row)
        if (fault) return fail(fault)
      }
      width = Math.max(width, cells.length)
    }
    // A workbook does not store empty cells, and a header is as wide as the sheet.
    for (const cells of rows.slice(0, TOP_ROWS)) while (cells.length < width) cells.push('')
    tables.push({ name, rows, separator: '\t' })
  }
  return ok(tables)
}

export const workbookTables = (bytes: Uint8Array, onRow?: OnRow): Promise<Result<Table[], string>> =>
  readTables(bytes, onRow).catch((error: Error) =>
    fail(`This is not an xlsx workbook that can be read: ${error.message}`),
  )
