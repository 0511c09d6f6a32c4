import { plural } from '../counts.ts'
import { spellingKey } from '../league/names.ts'
import { findHeader, guessHeader, readColumns } from './header.ts'
import { lineColumns, tableOfLines } from './lines.ts'
import { ask, newReport, passOver, quoted, remark } from './report.ts'
import { holdsScores, roleOfTitle } from './roles.ts'
import { hasTeams, type OnRow, type Sheet, type SheetRow, type Table } from './row.ts'
import { readRows } from './rows.ts'
import type { Answers, Report } from './schemas.ts'

const choicesOf = (names: string[]) => names.map((name) => ({ value: name, label: name }))

function hasScores(table: Table): boolean {
  const header = findHeader(table.rows)
  if (header === null) return tableOfLines(table) !== null
  return (table.rows[header] ?? []).map(roleOfTitle).some((role) => holdsScores(role) || role === 'gameNumber')
}

/** A workbook's one sheet of scores. With several, which one is asked. */
function chooseTable(tables: Table[], answers: Answers, report: Report): Table | undefined {
  if (tables.length === 1) return tables[0]
  if (answers.sheet !== undefined) {
    const named = tables.find(({ name }) => spellingKey(name) === spellingKey(answers.sheet ?? ''))
    if (!named) remark(report.problems, null, null, `The workbook has no sheet ${quoted(answers.sheet)}.`)
    return named
  }
  const scored = tables.filter(hasScores)
  const likely = scored.length > 0 ? scored : tables.filter(({ rows }) => rows.length > 0)
  if (likely.length > 1) {
    const choices = choicesOf(likely.map(({ name }) => name))
    ask(report, { about: 'sheet', text: 'The workbook has several sheets. Which one is to be read?', choices })
    return undefined
  }
  const others = tables.filter((table) => table !== likely[0] && table.rows.length > 0)
  for (const { name } of others)
    remark(report.notes, null, null, `Sheet ${quoted(name)} has no scores, and was passed over.`)
  return likely[0]
}

function rowsOfTable(table: Table, answers: Answers, report: Report, onRow?: OnRow): SheetRow[] {
  const named = findHeader(table.rows)
  const lines = named === null && !answers.columns?.length ? tableOfLines(table) : null
  if (lines) {
    Object.assign(report, { layout: 'lines', columns: lineColumns() })
    return readRows(lines, 0, answers, report, onRow)
  }
  const header = named ?? guessHeader(table.rows)
  report.columns = readColumns(table.rows, header, answers, report)
  return report.problems.count > 0 ? [] : readRows(table.rows, (header ?? -1) + 1, answers, report, onRow)
}

/** Teams' scores make one league's season, so a sheet with several leagues is read one league at a time. */
function oneLeague(rows: SheetRow[], answers: Answers, report: Report): SheetRow[] {
  const names = new Map([...new Set(rows.map(({ league }) => league))].map((name) => [spellingKey(name), name]))
  names.delete('')
  if (answers.league === undefined) {
    if (names.size < 2 || !hasTeams(rows)) return rows
    const choices = choicesOf([...names.values()].slice(0, 500))
    ask(report, { about: 'league', text: 'The sheet holds several leagues. Which one is to be read?', choices })
    return rows
  }
  const chosen = spellingKey(answers.league)
  if (!names.has(chosen)) remark(report.problems, null, null, `The sheet has no league ${quoted(answers.league)}.`)
  return rows.filter(({ league, row }) => spellingKey(league) === chosen || passOver(report, 'league', row))
}

/** The one reader of scores. It uses the table up. Its rows are to be used only once the report has no problem and no question. */
export function readSheet(tables: Table[], answers: Answers = {}, onRow?: OnRow): Sheet {
  const report = newReport()
  const table = chooseTable(tables, answers, report)
  if (table?.note) remark(report.notes, null, null, table.note)
  const isEmpty = !table?.rows.some((cells) => cells.some(Boolean))
  const rows = table && !isEmpty ? oneLeague(rowsOfTable(table, answers, report, onRow), answers, report) : []
  if (report.problems.count + report.questions.length === 0 && !rows.some(({ games }) => games.length > 0)) {
    remark(report.problems, null, null, isEmpty ? 'The file is empty.' : 'The file has no scores.')
  }
  const unfinished = rows.filter(({ games }) => games[0]?.kind === 'unfinished')
  if (report.layout === 'lines' && unfinished[0]) {
    const message = `This game is unfinished, and counts in no average. The file has ${plural(unfinished.length, 'such game')}.`
    remark(report.notes, unfinished[0].row, null, message)
  }
  return { rows, report }
}
