import { MAX_COLUMNS } from './limits.ts'
import { nameOfColumn, quoted, remark } from './report.ts'
import { type ColumnRole, holdsScores, isRepeatable, labelOf, placesOf, roleOfTitle, titleKey } from './roles.ts'
import type { Answers, Column, Report } from './schemas.ts'

/** The header is looked for, and the columns are sampled, in this many rows. */
export const TOP_ROWS = 100

const isFilled = (cell: string) => cell !== ''
const isNumber = (cell: string) => /^[\d.]+$/.test(cell)

export const letterOf = (index: number): string =>
  (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))

export const countNamed = (cells: string[]): number =>
  cells.slice(0, MAX_COLUMNS).filter((cell) => roleOfTitle(cell) !== 'none').length

/** The row that names the most columns. A title such as "League: Tuesday" names fewer than the header does. */
export function findHeader(rows: string[][]): number | null {
  let best: number | null = null
  let most = 0
  rows.slice(0, TOP_ROWS).forEach((cells, index) => {
    const roles = cells.slice(0, MAX_COLUMNS).map(roleOfTitle)
    const named = roles.filter((role) => role !== 'none')
    // In a line of balls, "G1" is a gutter and a one, and "F9" a foul and a nine.
    const hasWords = cells.some((cell, at) => roles[at] !== 'none' && !/^[gf]\d$/i.test(cell))
    const isAllNamed = named.length === cells.filter(isFilled).length
    if (named.length > most && (isAllNamed || (named.length > 1 && hasWords))) [best, most] = [index, named.length]
  })
  return best
}

/** With no title that the reader knows: the first wide row, if it is all words. */
export function guessHeader(rows: string[][]): number | null {
  const widths = rows.slice(0, TOP_ROWS).map((cells) => cells.filter(isFilled).length)
  const index = widths.findIndex((width) => width * 2 > Math.max(...widths))
  return rows[index]?.some(isNumber) === false ? index : null
}

/** "Game", "Total" and a bare "1" each mean one thing or another by the company that they keep. */
function settleRoles(columns: Column[]): void {
  const having = (role: ColumnRole) => columns.filter((column) => column.role === role)
  const recast = (cast: Column[], role: ColumnRole) => {
    for (const column of cast) column.role = role
  }
  if (having('game').length === 0 && having('score').length === 0) {
    const numbered = columns.filter(({ title }) => /^#?\d{1,2}$/.test(title))
    recast(numbered, numbered.length >= 10 ? 'frame' : 'game')
  }
  const games = having('gameNumber').filter(({ title }) => /^(game|gm)$/.test(titleKey(title)))
  if (games.length > 1) recast(games, 'game')
  if (having('date').length + having('week').length === 0) recast(having('bowledOn'), 'date')
  if (having('game').length > 0) recast(having('score'), 'series')
  else if (having('score').length === 0) recast(having('series').slice(0, 1), 'score')
  const game = games.find(({ role }) => role === 'gameNumber')
  if (game && /\d{4}|[^\d.#\s]/.test(game.sample) && !/^g\D*\d+$/i.test(game.sample)) {
    game.role = having('score').length > 0 ? 'balls' : 'score'
  } else if (game && !columns.some(({ role }) => holdsScores(role))) game.role = 'score'
}

/** On a recap sheet a bare "Avg" before the games is the one brought to the night. After them it is the night's own. */
function findAverage(columns: Column[]): Column | undefined {
  const at = placesOf(columns)
  if (at.average >= 0 || at.team < 0) return undefined
  const beforeGames = columns.slice(
    0,
    Math.max(
      0,
      columns.findIndex(({ role }) => holdsScores(role)),
    ),
  )
  return beforeGames.find(({ title }) => /^(avg|ave|average)$/.test(titleKey(title)))
}

function reassign(columns: Column[], answers: Answers, report: Report): void {
  for (const { column: name, role } of answers.columns ?? []) {
    const column =
      columns.find(({ letter }) => letter === name) ?? columns.find(({ title }) => titleKey(title) === titleKey(name))
    if (column) column.role = role
    else remark(report.problems, null, null, `The sheet has no column ${quoted(name)}.`)
  }
}

function checkRoles(columns: Column[], row: number | null, report: Report): void {
  for (const column of columns) {
    const first = columns.find(({ role }) => role === column.role)
    if (!first || first === column || isRepeatable(column.role) || column.role === 'series') continue
    const message = `Column ${nameOfColumn(first)} is "${labelOf(column.role)}" too. Pass one of them over.`
    remark(report.problems, row, column, message)
  }
  const isPerGame = (role: ColumnRole) => holdsScores(role) && role !== 'game'
  if (columns.some(({ role }) => role === 'game') && columns.some(({ role }) => isPerGame(role))) {
    const message = 'There are columns for a row per night and for a row per game. Pass over one sort or the other.'
    remark(report.problems, row, null, message)
  }
  if (!columns.some(({ role }) => holdsScores(role))) {
    const message = 'No column of scores was found. Title one "Game 1" or "Score", or say which column holds them.'
    remark(report.problems, row, null, message)
  }
}

/** What each column holds, by its title or by the answers. */
export function readColumns(rows: string[][], header: number | null, answers: Answers, report: Report): Column[] {
  const titles = header === null ? [] : (rows[header] ?? [])
  const body = rows.slice((header ?? -1) + 1, (header ?? 0) + TOP_ROWS)
  const width = header === null ? Math.max(0, ...body.map((cells) => cells.length)) : titles.length
  const columns = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, index): Column => {
    const title = (titles[index] ?? '').slice(0, 200)
    const sample = body.find((cells) => cells[index])?.[index] ?? ''
    return { letter: letterOf(index), title, role: roleOfTitle(title), sample: sample.slice(0, 60) }
  })
  settleRoles(columns)
  const average = findAverage(columns)
  if (average) average.role = 'average'
  reassign(columns, answers, report)
  if (average?.role === 'average')
    remark(report.notes, null, average, "Each bowler's first figure here is taken as their entering average.")
  checkRoles(columns, header === null ? null : header + 1, report)
  return columns
}
