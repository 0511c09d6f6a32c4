import { MAX_BOWLERS, MAX_LANES, MAX_NAME_LENGTH } from '../lane/limits.ts'
import { dateReader } from './dates.ts'
import { isBlank, kindOfWord, wholeNumber } from './game-cell.ts'
import { letterOf } from './header.ts'
import { remembering, spellingKey, tidyName, untagged } from './names.ts'
import { ask, passOver, quoted, remark } from './report.ts'
import { COLUMN_ROLES, type ColumnRole, holdsScores, labelOf } from './roles.ts'
import type { OnRow, SheetRow } from './row.ts'
import { gamesReader } from './row-games.ts'
import type { Answers, Column, PassReason, Report } from './schemas.ts'

export const TOTAL =
  /^((grand|team|sub|scratch|handicap|hdcp|week|weekly|season)\W*)?(totals?|sum|average|avg|handicap|hdcp)\W*$/i
const NAMED_TOTAL = /\btotals?\W*$|^totals?\b/i
export const NOBODY = /^(vacant|vacancy)$/i
const NUMBER_PREFIX = /^(week|wk|w|lane|ln|game|gm|g|no)?[\s.#]*/i

const MOST: Partial<Record<ColumnRole, number>> = {
  week: 999,
  lane: MAX_LANES,
  position: MAX_BOWLERS,
  framesMissed: 10,
  gameNumber: 999_999,
}

type Places = Record<ColumnRole, number>

/** A vacancy and a match still to bowl have no name either, and their team may be called "Total Recall". */
function isNamelessTotal(cells: string[], columns: Column[], at: Places): boolean {
  if (!cells.some((cell) => TOTAL.test(cell) || NAMED_TOTAL.test(cell))) return false
  const scores = cells.filter((cell, index) => holdsScores(columns[index]?.role ?? 'none') && !isBlank(cell))
  return scores.length > 0 ? !scores.every((cell) => /^v/i.test(cell)) : !cells[at.opponent]
}

/** Why a row holds no scores of a bowler's, or null if it may. */
function reasonToPass(cells: string[], columns: Column[], at: Places): PassReason | null {
  if (!cells.some(Boolean)) return 'empty'
  const isTitled = (cell: string, index: number) => cell === (columns[index]?.title ?? '')
  if (cells.every(isTitled)) return 'header'
  const name = cells[at.bowler] || cells[at.lastName] || cells[at.firstName] || cells[at.bowlerId] || ''
  if (name ? TOTAL.test(name) : isNamelessTotal(cells, columns, at)) return 'total'
  const team = cells[at.team]
  if (team && name.startsWith(team) && TOTAL.test(name.slice(team.length).trim())) return 'total'
  if (name && !cells[at.week] && !cells[at.date] && cells[0] !== name && TOTAL.test(cells[0] ?? '') && at.team !== 0)
    return 'total'
  if (columns.some(({ role }, index) => holdsScores(role) && !isBlank(cells[index] ?? ''))) {
    const isAlone = columns.length > 1 && cells.filter(Boolean).length === 1
    return isAlone && /^\p{L}{4,}.* /u.test(cells[0] ?? '') ? 'title' : null
  }
  // A league row with no scores yet still says who meets whom.
  if (team && (cells[at.week] || cells[at.date])) return null
  if (at.team >= 0 && !name && cells[at.week] && cells[at.date]) return null
  return name && cells.filter(Boolean).length > 1 ? 'scoreless' : 'title'
}

function fieldReaders(columns: Column[], at: Places, readDate: (text: string) => string | null, report: Report) {
  const tidy = remembering(tidyName)
  const refuse = (row: number, role: ColumnRole, message: string) => {
    remark(report.problems, row, columns[at[role]] ?? null, message)
    return null
  }
  return {
    refuse,
    name(cells: string[], row: number, role: ColumnRole): string {
      const name = cells[at[role]] ? tidy(cells[at[role]] ?? '') : ''
      if (untagged(name).length > MAX_NAME_LENGTH)
        refuse(row, role, `A name has at most ${MAX_NAME_LENGTH} characters.`)
      else if (/^#(N\/A|[A-Z/0]+[!?])$|\ufffd/.test(name)) refuse(row, role, `${quoted(name)} is not a name.`)
      return name
    },
    number(cells: string[], row: number, role: ColumnRole): number | null {
      const cell = cells[at[role]] ?? ''
      if (isBlank(cell)) return null
      const number =
        wholeNumber(cell) ??
        wholeNumber(cell.replace(NUMBER_PREFIX, '').replace(role === 'lane' ? / ?[-–&/] ?\d+$/ : '', ''))
      if (number && number <= (MOST[role] ?? 0)) return number
      return refuse(row, role, `${quoted(cell)} is not a ${labelOf(role).toLowerCase()} from 1 to ${MOST[role]}.`)
    },
    date(cells: string[], row: number, role: ColumnRole): string | null {
      const cell = cells[at[role]] ?? ''
      if (isBlank(cell)) return null
      return (
        readDate(cell) ??
        refuse(row, role, `${quoted(cell)} is not a date, or not in the order of the file's other dates.`)
      )
    },
    average(cells: string[], row: number): number | null {
      const cell = cells[at.average] ?? ''
      if (isBlank(cell) || /^(new|none|n\/a)$/i.test(cell)) return null
      const average = wholeNumber(cell.replace(/^bk ?/i, '').replace(/[.,]\d+$/, ''))
      // Sheets write 0 for a bowler who has no average yet.
      if (average !== null && average <= 300) return average || null
      return refuse(row, 'average', `${quoted(cell)} is not an average from 0 to 300.`)
    },
  }
}

/** The rows from `first` on as bowlers' scores. Every bad cell is reported, and the reading goes on. */
export function readRows(
  table: string[][],
  first: number,
  answers: Answers,
  report: Report,
  onRow?: OnRow,
): SheetRow[] {
  const { columns } = report
  const at = Object.fromEntries(
    COLUMN_ROLES.map((role) => [role, columns.findIndex((column) => column.role === role)]),
  ) as Places
  if (at.team < 0) at.team = at.teamNumber
  const kept: number[] = []
  const dates = new Set<string>()
  table.forEach((cells, index) => {
    const reason = index < first ? (cells.some(Boolean) ? 'title' : 'empty') : reasonToPass(cells, columns, at)
    if (!reason) {
      kept.push(index)
      dates.add(cells[at.date] ?? '').add(cells[at.bowledOn] ?? '')
    } else if (index !== first - 1) passOver(report, reason, index + 1)
  })
  const read = fieldReaders(columns, at, dateReader(dates, answers, report), report)
  const readGames = gamesReader(columns, answers, report)
  const [keyOf, kindOf] = [remembering(spellingKey), remembering(kindOfWord)]
  const isNamed = [at.bowler, at.firstName, at.lastName, at.bowlerId].some((index) => index >= 0)
  const owner = tidyName(answers.bowler ?? '')

  return kept.map((index): SheetRow => {
    const [cells = [], row] = [table[index], index + 1]
    onRow?.(row, table.length)
    const extra = cells.length > columns.length ? cells.findLastIndex(Boolean) : -1
    if (extra >= columns.length) {
      remark(
        report.problems,
        row,
        letterOf(extra),
        'The row has more cells than the header. A name with a comma needs quotes around it.',
      )
    }
    const kind = kindOf(cells[at.kind] ?? '')
    if (!kind)
      read.refuse(
        row,
        'kind',
        `${quoted(cells[at.kind] ?? '')} is not a kind of score. Write bowled, substitute, absent, vacancy, late, shared, pacer, unfinished or special.`,
      )
    const games = readGames(cells, row, kind ?? 'bowled', read.number(cells, row, 'gameNumber'))
    const id = read.name(cells, row, 'bowlerId')
    const isVacant = games.every((game) => game.kind === 'vacancy')
    let bowler =
      read.name(cells, row, 'bowler') ||
      `${read.name(cells, row, 'firstName')} ${read.name(cells, row, 'lastName')}`.trim() ||
      id
    if (NOBODY.test(bowler)) {
      bowler = ''
      for (const game of games) game.kind = 'vacancy'
    } else if (!bowler && !isVacant) {
      if (isNamed && report.layout === 'table') read.refuse(row, 'bowler', 'These scores have no bowler.')
      else if (owner) bowler = owner
      else ask(report, { about: 'bowler', text: 'The file has scores with no name. Whose are they?', choices: [] })
    }
    return {
      row,
      league: read.name(cells, row, 'league'),
      week: read.number(cells, row, 'week'),
      date: read.date(cells, row, 'date'),
      bowledOn: read.date(cells, row, 'bowledOn'),
      lane: read.number(cells, row, 'lane'),
      team: read.name(cells, row, 'team'),
      opponent: read.name(cells, row, 'opponent'),
      bowler,
      bowlerKey: id && bowler ? `${keyOf(bowler)} ${id}` : keyOf(bowler),
      average: read.average(cells, row),
      position: read.number(cells, row, 'position'),
      framesMissed: cells[at.framesMissed] === '0' ? null : read.number(cells, row, 'framesMissed'),
      games,
    }
  })
}
