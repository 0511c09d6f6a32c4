import { MAX_BOWLERS, MAX_LANES, MAX_NAME_LENGTH } from '../lane/limits.ts'
import { spellingKey } from '../league/names.ts'
import { PERFECT_GAME } from '../scoring/format.ts'
import { dateReader } from './dates.ts'
import { isBlank, kindOfWord, wholeNumber } from './game-cell.ts'
import { letterOf } from './header.ts'
import { tidyName, untagged } from './names.ts'
import { rowSorter } from './passing.ts'
import { remembering } from './remembering.ts'
import { ask, passOver, quoted, remark } from './report.ts'
import { type ColumnRole, labelOf, namesBowlers, type Places, placesOf } from './roles.ts'
import type { OnRow, SheetRow } from './row.ts'
import { gamesReader } from './row-games.ts'
import type { Answers, Column, Report } from './schemas.ts'
import { NOBODY, SUBSTITUTE_MARK } from './words.ts'

const UNREAD_LETTER = /[\u0080-\u009f\ufffd]/
const NUMBER_PREFIX = /^(week|wk|w|lanes?|ln|game|gm|g|no)?[\s.#]*/i

/** Takes the place of a row that has been read, so that a long file is not held twice over. */
const SPENT: string[] = []

const MOST: Partial<Record<ColumnRole, number>> = {
  week: 999,
  lane: MAX_LANES,
  position: MAX_BOWLERS,
  framesMissed: 10,
  gameNumber: 999_999,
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
      else if (/^#(N\/A|[A-Z/0]+[!?])$/.test(name)) refuse(row, role, `${quoted(name)} is not a name.`)
      else if (UNREAD_LETTER.test(cells[at[role]] ?? ''))
        refuse(row, role, `${quoted(name)} has a letter that cannot be read. Save the file as xlsx or UTF-8 CSV.`)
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
      if (average !== null && average <= PERFECT_GAME) return average || null
      return refuse(row, 'average', `${quoted(cell)} is not an average from 0 to ${PERFECT_GAME}.`)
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
  const at = placesOf(columns)
  const reasonToPass = rowSorter(columns, at)
  const kept: number[] = []
  const dates = new Set<string>()
  table.forEach((cells, index) => {
    const reason = index < first ? (cells.some(Boolean) ? 'title' : 'empty') : reasonToPass(cells)
    if (!reason) {
      kept.push(index)
      dates.add(cells[at.date] ?? '').add(cells[at.bowledOn] ?? '')
    } else if (index !== first - 1) passOver(report, reason, index + 1)
  })
  const read = fieldReaders(columns, at, dateReader(dates, answers, report), report)
  const readGames = gamesReader(columns, answers, report)
  const [keyOf, kindOf] = [remembering(spellingKey), remembering(kindOfWord)]
  const owner = tidyName(answers.bowler ?? '')

  return kept.map((index): SheetRow => {
    const [cells = [], row] = [table[index], index + 1]
    table[index] = SPENT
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
    let games = readGames(cells, row, kind ?? 'bowled', read.number(cells, row, 'gameNumber'))
    const id = read.name(cells, row, 'bowlerId')
    const isVacant = games.every((game) => game.kind === 'vacancy')
    let bowler =
      read.name(cells, row, 'bowler') ||
      `${read.name(cells, row, 'firstName')} ${read.name(cells, row, 'lastName')}`.trim() ||
      id
    if (SUBSTITUTE_MARK.test(bowler)) {
      bowler = bowler.replace(SUBSTITUTE_MARK, '')
      games = games.map((game) => (game.kind === 'bowled' ? { ...game, kind: 'substitute' } : game))
    }
    if (NOBODY.test(bowler)) {
      bowler = ''
      games = games.map((game) => ({ ...game, kind: 'vacancy' }))
    } else if (!bowler && !isVacant) {
      if (namesBowlers(at) && report.layout === 'table') read.refuse(row, 'bowler', 'These scores have no bowler.')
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
      opponent: isBlank(cells[at.opponent] ?? '') ? '' : read.name(cells, row, 'opponent'),
      bowler,
      bowlerKey: id && bowler ? `${keyOf(bowler)} ${id}` : keyOf(bowler),
      average: read.average(cells, row),
      position: read.number(cells, row, 'position'),
      framesMissed: cells[at.framesMissed] === '0' ? null : read.number(cells, row, 'framesMissed'),
      games,
    }
  })
}
