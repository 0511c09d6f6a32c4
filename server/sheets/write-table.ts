import { Readable } from 'node:stream'
import Papa from 'papaparse'
import type { OutCell } from '../../shared/sheet/season-rows.ts'
import { LOOKS_LIKE_FORMULA } from './formula-guard.ts'

/** Rows in pages, the header first. */
export type Pages = AsyncIterable<OutCell[][]> | OutCell[][][]

/** Without it, Excel reads a CSV file in the computer's own code page. */
const BYTE_ORDER_MARK = '\ufeff'

const isDay = (cell: OutCell | undefined): cell is { day: string } => typeof cell === 'object' && cell !== null

async function* csvOf(pages: Pages): AsyncIterable<string> {
  yield BYTE_ORDER_MARK
  let width = 0
  for await (const rows of pages) {
    width ||= rows[0]?.length ?? 0
    const cells = rows.map((row) => Array.from({ length: width }, (_, at) => (isDay(row[at]) ? row[at].day : row[at])))
    if (rows.length > 0) yield `${Papa.unparse(cells, { escapeFormulae: LOOKS_LIKE_FORMULA })}\r\n`
  }
}

const WIDTHS: Record<string, number> = { Bowler: 26, Team: 22, Opponent: 22, League: 26, Balls: 36, Kind: 12, Date: 12 }

function workbookCell(cell: OutCell) {
  if (isDay(cell)) return new Date(cell.day)
  // In a workbook _x0041_ stands for "A", and the library does not escape text that looks so.
  return typeof cell === 'string' ? cell.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') || null : cell
}

async function* xlsxOf(pages: Pages, name: string): AsyncIterable<Uint8Array> {
  const { writeXlsxStream } = await import('hucre/xlsx')
  const rows = (async function* () {
    for await (const page of pages) {
      for (const row of page) yield row.map(workbookCell)
    }
  })()
  const columns = ((await rows.next()).value ?? []).map(String).map((header) => ({
    header,
    width: WIDTHS[header] ?? header.length + 3,
    ...(/^(Date|Bowled on|Last bowled)$/.test(header) && { numFmt: 'yyyy-mm-dd' }),
  }))
  yield* Readable.from(writeXlsxStream(rows, { name, columns, freezePane: { rows: 1 } }))
}

export const tableFile = (pages: Pages, format: 'csv' | 'xlsx', name: string): AsyncIterable<string | Uint8Array> =>
  format === 'csv' ? csvOf(pages) : xlsxOf(pages, name)
