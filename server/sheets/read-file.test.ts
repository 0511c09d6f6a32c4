import { randomBytes } from 'node:crypto'
import fc from 'fast-check'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { writeXlsx } from 'hucre/xlsx'
import { describe, expect, test } from 'vitest'
import { standings } from '../../shared/league/standings.ts'
import { MAX_ROWS, MAX_UNPACKED_BYTES } from '../../shared/sheet/limits.ts'
import { isSettled } from '../../shared/sheet/report.ts'
import { hasTeams } from '../../shared/sheet/row.ts'
import { reportSchema } from '../../shared/sheet/schemas.ts'
import { leagueSeason } from '../../shared/sheet/season.ts'
import { LEAGUE_SHEET, said } from '../../shared/sheet/testing/sheets.ts'
import { readScoreFile } from './read-file.ts'

const cells = LEAGUE_SHEET.trim()
  .split('\n')
  .map((line) => line.split(','))
const typed = (cell) => (/^\d+$/.test(cell) ? Number(cell) : /^\d{4}-/.test(cell) ? new Date(cell) : cell)
const workbook = await writeXlsx({
  sheets: [
    { name: 'Notes', rows: [['Dues are paid weekly']] },
    { name: 'Scores', rows: cells.map((row) => row.map(typed)) },
  ],
})

const understood = async (file) => (await readScoreFile(Buffer.from(file))).rows.map(({ row: _row, ...rest }) => rest)
const problemsOf = async (file) => said((await readScoreFile(Buffer.from(file))).report.problems)

test.each(
  Object.entries({
    tabs: LEAGUE_SHEET.replaceAll(',', '\t'),
    'semicolons and CRLF': LEAGUE_SHEET.replaceAll(',', ';').replaceAll('\n', '\r\n'),
    'every cell quoted': cells.map((row) => `"${row.join('","')}"`).join('\n'),
    'a title and empty rows': `Tuesday Mixed\n\n${LEAGUE_SHEET.replaceAll('\n', '\n,,,,,,,,,\n')}`,
    'a byte order mark': `\ufeff${LEAGUE_SHEET}`,
    'UTF-16': Buffer.from(`\ufeff${LEAGUE_SHEET}`, 'utf16le'),
    'Windows-1252': Buffer.from(LEAGUE_SHEET, 'latin1'),
    'a workbook': workbook,
  }),
)('a file saved with %s reads as the clean one does', async (_, file) => {
  const clean = await understood(LEAGUE_SHEET)
  expect(clean[1]).toMatchObject({ bowler: 'José Núñez', date: '2025-09-09', games: [{}, {}, { total: 187 }] })
  expect(await understood(file)).toEqual(clean)
})

test('Windows-1252 has letters that Latin-1 lacks', async () => {
  const bytes = Buffer.from('Bowler,Score\n\x8aime O\x92Leary,150', 'latin1')
  expect((await readScoreFile(bytes)).rows[0].bowler).toBe('Šime O’Leary')
})

test.each([
  ['windows-1250', '\xa3ukasz', 'Łukasz', '£ukasz'],
  ['windows-1251', '\xc0\xed\xff', 'Аня', 'Àíÿ'],
  ['shift_jis', '\x8e\x52\x93\x63', '山田', 'ŽR“c'],
])('%s is read once it is named, and until then the report says what was taken', async (encoding, raw, name, taken) => {
  const bytes = Buffer.from(`Bowler,Score\nAnn,140\n${raw},150`, 'latin1')
  const [unnamed, named] = [await readScoreFile(bytes), await readScoreFile(bytes, { encoding })]
  expect(said(unnamed.report.notes)).toEqual([expect.stringContaining(`(Windows-1252). If "${taken}" is misspelled`)])
  expect([named.rows[1].bowler, named.report.notes.count]).toEqual([name, 0])
})

test.each([
  ['Ann', 'latin1'],
  ['Zoë', 'utf8'],
  ['Zoë', 'utf16le'],
])('nothing is said of the letters of %s in %s', async (name, encoding) => {
  const bytes = Buffer.from(`${encoding === 'utf16le' ? '\ufeff' : ''}Bowler,Score\n${name},150`, encoding)
  expect(await readScoreFile(bytes)).toMatchObject({ rows: [{ bowler: name }], report: { notes: { count: 0 } } })
})

test('a separator inside names and games does not split them', async () => {
  const rows = await understood(`Bowler\tScore\nLee, Ann\t${'9,0,'.repeat(9)}9,0\n`)
  expect(rows).toMatchObject([{ bowler: 'Lee, Ann', games: [{ total: 90 }] }])
})

test('quoted cells survive in a file that is parsed in several chunks', async () => {
  const rows = await understood(`Bowler,Score\n${'"Lee, ""Ann""\n Marie" ,150\n'.repeat(60_000)}`)
  expect([rows.length, new Set(rows.map(({ bowler }) => bowler))]).toEqual([60_000, new Set(['Lee, "Ann" Marie'])])
})

test('the end of the last row that the limit allows is no row of its own', async () => {
  expect(await problemsOf(`Bowler,Score\nAnn,150${'\n'.repeat(MAX_ROWS - 1)}`)).toEqual([])
})

describe('is refused with its cause:', () => {
  /** A zip file whose last part says that it unpacks to `size`. */
  function declaring(size) {
    const bytes = Buffer.from(zipSync({ ...unzipSync(workbook), padding: randomBytes(size >> 9) }))
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24)
    return bytes
  }
  test.each([
    ['an empty file', '', 'is empty'],
    ['an xls workbook', Buffer.from('d0cf11e0a1b11ae10000', 'hex'), 'not a CSV'],
    ['a damaged name', 'Bowler,Score\nJos\ufffd,150', 'a letter that cannot be read'],
    ['too many rows', '\n'.repeat(MAX_ROWS + 1), 'at most 1,000,000 rows'],
    ['an endless row', ','.repeat(1_000_000), 'Row 1 has more than'],
    ['an endless row of quoted line ends', `Bowler,Score\n${'"\n",'.repeat(500_000)}`, 'Row 2'],
    ['an open quotation', 'Bowler,Score\n"Ann,150\nBo,160', 'Row 2: a cell opens with a quotation mark'],
    ['a workbook that unpacks too far', declaring(MAX_UNPACKED_BYTES + 1), 'MB, unpacked'],
    ['a workbook cut short', workbook.subarray(0, 900), 'not an xlsx workbook'],
    ['a zip of something else', zipSync({ 'a.txt': strToU8('150') }), 'not an xlsx workbook'],
  ])('%s', async (_, file, cause) => expect(await problemsOf(file)).toEqual([expect.stringContaining(cause)]))
})

describe('no file crashes the reader, or gets a score past it that cannot be:', () => {
  async function holds(bytes) {
    const sheet = await readScoreFile(bytes, { bowler: 'Ann' })
    const season = isSettled(sheet.report) && hasTeams(sheet.rows) && leagueSeason(sheet)
    if (season) standings(season)
    reportSchema.parse(sheet.report)
    const totals = isSettled(sheet.report)
      ? sheet.rows.flatMap(({ games }) => games.map(({ total }) => total ?? 0))
      : []
    expect(totals.filter((total) => !Number.isInteger(total) || total < 0 || total > 300)).toEqual([])
  }
  const fuzz = (files, numRuns) => fc.assert(fc.asyncProperty(files, holds), { seed: 5, numRuns })
  const piece = fc.oneof(
    fc.constantFrom(
      ...cells.flat(),
      ...',,,\n\n";\t|X/-<>&',
      '',
      '999999999',
      '-1',
      '1e9',
      '3/4/24',
      'Total',
      'Kind',
      'Position',
      '__proto__',
    ),
    fc.string({ unit: 'binary', maxLength: 4 }),
  )
  const splices = fc.array(fc.tuple(fc.nat(), fc.nat(8), piece), { minLength: 1, maxLength: 5 })
  const spliced = (text, edits) =>
    edits.reduce(
      (now, [at, cut, put]) => now.slice(0, at % now.length) + put + now.slice((at % now.length) + cut),
      text,
    )

  test('any bytes', () => fuzz(fc.uint8Array({ maxLength: 300 }), 200))
  test('a damaged sheet', () =>
    fuzz(
      splices.map((edits) => Buffer.from(spliced(LEAGUE_SHEET, edits))),
      500,
    ))
  test('cells in the wrong places', () => {
    const moved = (edits) =>
      edits.reduce((rows, [at, column, put]) => rows.with(at % 13, rows[at % 13].with(column, put)), cells)
    return fuzz(
      splices.map((edits) => Buffer.from(moved(edits).join('\n'))),
      500,
    )
  })
  test('a damaged workbook', () => {
    const parts = unzipSync(workbook)
    const damaged = ([name, edits]) =>
      zipSync({ ...parts, [name]: strToU8(spliced(Buffer.from(parts[name]).toString(), edits)) })
    return fuzz(fc.tuple(fc.constantFrom(...Object.keys(parts)), splices).map(damaged), 200)
  })
})
