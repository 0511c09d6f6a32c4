import { fail, type Result } from '../result.ts'
import type { Frames } from '../scoring/schemas.ts'
import { type CellScore, isBlank, readBalls, readGameCell, scoreOfBalls, wholeNumber } from './game-cell.ts'
import { quoted, remark } from './report.ts'
import { type ColumnRole, titleKey } from './roles.ts'
import type { ScoreKind, SheetGame } from './row.ts'
import type { Answers, Column, Report } from './schemas.ts'

interface Placed {
  column: Column
  at: number
  /** The numbers in its title: 3 for "Game 3", 10 and 2 for "f10_t2". */
  numbers: number[]
}

/** The columns of a role, by the numbers in their titles if those tell them apart, else from left to right. */
function inOrder(columns: Column[], role: ColumnRole): Placed[] {
  const placed = columns.flatMap((column, at) =>
    column.role === role ? [{ column, at, numbers: (titleKey(column.title).match(/\d+/g) ?? []).map(Number) }] : [],
  )
  const rank = ({ numbers: [first = 0, second = 0] }: Placed) => first * 100 + second
  const ranks = new Set(placed.map(rank).filter((value) => value >= 100 && value < 10_000))
  if (ranks.size === placed.length) return placed.sort((a, b) => rank(a) - rank(b))
  return placed.map((entry, index) => ({ ...entry, numbers: [index + 1] }))
}

/** A cell for each ball. Some sheets fill the cells of balls that were never bowled with zeros. */
function ballsOfCells(cells: string[], places: Placed[], report: Report): Result<Frames, string | null> {
  const cellAt = (frame: number, ball: number) =>
    cells[places.find(({ numbers }) => numbers[0] === frame && numbers[1] === ball)?.at ?? -1] ?? ''
  const isStrike = (cell: string) => /^(10|x)$/i.test(cell)
  const isOpenTenth = () =>
    !/[x/]/i.test(cellAt(10, 1) + cellAt(10, 2)) && (Number(cellAt(10, 1)) || 0) + (Number(cellAt(10, 2)) || 0) < 10
  const bowled = places.filter(({ at, numbers: [frame = 0, ball] }) => {
    if (!/^[0-]$/.test(cells[at] ?? '')) return Boolean(cells[at])
    return frame < 10 ? !(ball === 2 && isStrike(cellAt(frame, 1))) : !(ball === 3 && isOpenTenth())
  })
  const frames = readBalls(bowled.map(({ at }) => cells[at]).join(' '), { notation: 'balls' }, report)
  if (!frames.ok) return frames
  const frameOfBall = frames.value.flatMap((balls, index) => balls.map(() => index + 1))
  const stray = bowled.find(({ numbers }, index) => numbers.length > 1 && numbers[0] !== frameOfBall[index])
  return stray ? fail(`A ball is missing or extra before column ${stray.column.letter}.`) : frames
}

/** Reads the scores of a row: several game columns, or one game with perhaps both its total and its balls. */
export function gamesReader(columns: Column[], answers: Answers, report: Report) {
  const [games = [], [score] = [], [series] = [], [notation] = [], balls = [], frames = []] = (
    ['game', 'score', 'series', 'balls', 'ball', 'frame'] as const
  ).map((role) => inOrder(columns, role))
  const ballColumn = (notation ?? balls[0] ?? frames[0])?.column ?? null

  function ballsOf(cells: string[]): Result<Frames, string | null> | null {
    const text = notation ? (cells[notation.at] ?? '') : frames.map(({ at }) => cells[at] ?? '').join(' ')
    if (text.trim()) return readBalls(text, answers, report)
    return balls.some(({ at }) => cells[at]) ? ballsOfCells(cells, balls, report) : null
  }

  return (cells: string[], row: number, kind: ScoreKind, number: number | null): SheetGame[] => {
    const refuse = (column: Column | null, fault: string | null) => {
      if (fault) remark(report.problems, row, column, fault)
      return null
    }
    const whole = (column: Column | null, read: CellScore, text: string) =>
      read.kind === 'unfinished' && kind !== 'unfinished' && report.layout === 'table'
        ? refuse(column, `${text} is not a whole game. Complete it, or give the row the Kind "unfinished".`)
        : read
    const written = (place: Placed | undefined): CellScore | null => {
      const cell = cells[place?.at ?? -1] ?? ''
      if (!place || isBlank(cell)) return null
      const read = readGameCell(cell, answers, report)
      return read.ok ? whole(place.column, read.value, quoted(cell)) : refuse(place.column, read.error)
    }
    const checked = (total: CellScore | null): CellScore | null => {
      const read = ballsOf(cells)
      if (!read) return total
      const bowled = read.ok ? scoreOfBalls(read.value) : null
      const fault = read.ok ? null : read.error
      if (!total) return bowled ? whole(ballColumn, bowled, 'This') : refuse(ballColumn, fault)
      if (bowled?.total === total.total && (bowled.kind === 'bowled' || kind === 'unfinished')) return bowled
      const reason =
        bowled?.kind === 'bowled'
          ? `The balls come to ${bowled.total}, not ${total.total}.`
          : bowled
            ? 'The balls are not a whole game.'
            : fault
      if (reason) remark(report.notes, row, score?.column ?? null, `${reason} The total is kept, without the balls.`)
      return total
    }

    const found: SheetGame[] = []
    const add = (read: CellScore | null, number: number | null) => {
      if (read)
        found.push({ number, kind: read.kind === 'bowled' ? kind : read.kind, total: read.total, balls: read.balls })
    }
    for (const place of games) add(written(place), place.numbers[0] ?? null)
    if (found.length === 0 && (kind === 'absent' || kind === 'vacancy')) {
      for (const place of games) add({ kind, total: null, balls: null }, place.numbers[0] ?? null)
    }
    if (games.length === 0)
      add(
        checked(written(score)) ??
          (kind === 'absent' || kind === 'vacancy' ? { kind, total: null, balls: null } : null),
        number,
      )
    const stated = series && games.length > 0 ? wholeNumber(cells[series.at] ?? '') : null
    if (series && stated && found.every((game) => game.kind === 'bowled')) {
      const sum = found.reduce((pins, game) => pins + (game.total ?? 0), 0)
      if (sum !== stated)
        remark(report.notes, row, series.column, `The games come to ${sum}, not ${stated}. The games are kept.`)
    }
    // A list that grew by `push` keeps room for a dozen more, and a file has up to a million of them.
    return found.slice()
  }
}
