import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import Papa from 'papaparse'
import { fail, ok, type Result } from '../../shared/result.ts'
import { quoted } from '../../shared/sheet/report.ts'
import type { Table } from '../../shared/sheet/row.ts'
import { cellCounter } from './cell-counter.ts'
import { unguarded } from './formula-guard.ts'

/** Among a few names and many digits, no detector can tell one eight-bit code page from another. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252']

export interface Decoded {
  text: string
  encoding: string
}

export function decode(bytes: Uint8Array, named?: string): Result<Decoded, string> {
  const options = { maxBytes: bytes.length + 1, includeEncodings: ENCODINGS, preferSuperset: true }
  const encoding = named ?? chardet.detect(bytes, options).encoding?.replace(/-sig$/i, '')
  if (!encoding) return fail('This is not a CSV, TSV, xlsx or text file. Save an xls or other workbook as xlsx.')
  if (!iconv.encodingExists(encoding)) return fail(`${quoted(encoding)} is not a known encoding.`)
  return ok({ text: iconv.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), encoding), encoding })
}

export function textTable(text: string): Result<Table, string> {
  const table: Table = { name: '', rows: [], separator: ',' }
  const count = cellCounter()
  let fault: string | null = null
  Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    delimitersToGuess: [',', '\t', ';'],
    newline: '\n',
    chunkSize: 2 ** 20,
    step({ data, errors, meta }, parser) {
      table.separator = meta.delimiter
      table.rows.push(data.map((cell) => unguarded(cell.trim())))
      const isOpen = errors.some(({ type }) => type === 'Quotes')
      fault = isOpen
        ? `Row ${table.rows.length}: a cell opens with a quotation mark, and does not end with one.`
        : count(data)
      if (fault) parser.abort()
    },
  })
  while (table.rows.at(-1)?.some(Boolean) === false) table.rows.pop()
  return fault ? fail(fault) : ok(table)
}
