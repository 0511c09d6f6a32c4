import Papa from 'papaparse'
import { plural } from '../../shared/counts.ts'
import { fail, ok, type Result } from '../../shared/result.ts'
import { countNamed, findHeader, TOP_ROWS } from '../../shared/sheet/header.ts'
import { MAX_CELL_LENGTH, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, pastLimit } from '../../shared/sheet/limits.ts'
import { remembering } from '../../shared/sheet/remembering.ts'
import type { Table } from '../../shared/sheet/row.ts'
import { cellCounter } from './cell-counter.ts'
import { unguarded } from './formula-guard.ts'

const SEPARATORS = [',', '\t', ';']
const LONGEST_ROW = MAX_COLUMNS * MAX_CELL_LENGTH

/** Parsing holds every cell in memory, so the limits are tried first on a count of line ends and separators. */
export function countLines(bytes: Uint8Array): Result<number, string> {
  const [FEED, RETURN, ...between] = Buffer.from(`\n\r${SEPARATORS.join('')}`)
  let [feeds, returns, cells, lineStart] = [0, 0, 0, 0]
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0
    if (byte === FEED || byte === RETURN) {
      if ((byte === FEED ? ++feeds : ++returns) > MAX_ROWS) return fail(pastLimit(plural(MAX_ROWS, 'row')))
      lineStart = at
    } else if (at - lineStart > LONGEST_ROW) {
      return fail(`Row ${Math.max(feeds, returns) + 1} has more than ${plural(LONGEST_ROW, 'byte')}.`)
    } else if (between.includes(byte) && ++cells > MAX_CELLS) return fail(pastLimit(plural(MAX_CELLS, 'cell')))
  }
  return ok(Math.max(feeds, returns))
}

/** The separator under which a header names the most columns. Names and balls hold commas and semicolons too. */
function separatorOf(text: string): string | undefined {
  const top = text.slice(0, LONGEST_ROW)
  const named = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(top, { delimiter, newline: '\n', preview: TOP_ROWS })
    return countNamed(data[findHeader(data) ?? -1] ?? [])
  })
  const most = Math.max(...named)
  return most > 1 ? SEPARATORS[named.indexOf(most)] : undefined
}

export function textTable(text: string, onRows: (count: number) => void): Result<Table, string> {
  if (text.includes('\0')) return fail('This is not a CSV, TSV, xlsx or text file. Save it as xlsx or UTF-8 CSV.')
  const table: Table = { name: '', rows: [], separator: ',' }
  const count = cellCounter()
  const tidy = remembering((cell) => unguarded(cell.trim()))
  let fault: string | null = null
  const unclosed = (row: number) => `Row ${row}: a cell opens with a quotation mark, and does not end with one.`
  const plain = text.replace(/\r\n?/g, '\n').replace(/\n$/, '')
  Papa.parse<string[]>(plain, {
    delimiter: separatorOf(plain),
    delimitersToGuess: SEPARATORS,
    newline: '\n',
    chunkSize: 2 * LONGEST_ROW,
    chunk({ data, errors, meta }: Papa.ParseResult<string[]>, parser: Papa.Parser) {
      table.separator = meta.delimiter
      // A quotation that a chunk's end cuts is read again with the next chunk.
      const broken = errors.find(({ type, row = 0 }) => type === 'Quotes' && row < data.length)?.row
      if (data.length === 0 && meta.cursor < plain.length - 2 * LONGEST_ROW) fault = unclosed(table.rows.length + 1)
      for (const [index, cells] of data.entries()) {
        table.rows.push(cells.map(tidy))
        fault ??= index === broken ? unclosed(table.rows.length) : count(cells)
      }
      onRows(table.rows.length)
      if (fault) parser.abort()
    },
    complete() {},
  })
  while (table.rows.at(-1)?.some(Boolean) === false) table.rows.pop()
  return fault ? fail(fault) : ok(table)
}
